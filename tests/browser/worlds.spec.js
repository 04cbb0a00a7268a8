import { DRAWINGS } from "../../www/js/menus/worlds/drawings.js";
import { readDrawing } from "../../www/js/menus/worlds/trail.js";
import { CAMPAIGN, finishLevel, pickLevel } from "./support/campaign.js";
import { misfits } from "./support/misfits.js";
import { resize } from "./support/screens.js";
import { expect, test } from "./support/test.js";

const levelsOf = (key) => CAMPAIGN.filter(({ world }) => world === key);
const WORLDS = [...new Set(CAMPAIGN.map(({ world }) => world))];

test("each map has a stop for each level and ends at the flag, and each ending is one snake", async ({
  player,
  page,
}) => {
  await player.open();
  await resize(page, [320, 454]);
  await player.menu("levels");
  for (const key of WORLDS) {
    const { trail } = readDrawing(DRAWINGS[key].map, key);
    expect(trail.filter(({ mark }) => mark === "o")).toHaveLength(levelsOf(key).length);
    expect(trail.at(-1).mark).toBe("E");
    const snake = readDrawing(DRAWINGS[key].ending, key);
    expect(snake.trail, key).toHaveLength(DRAWINGS[key].ending.split("+").length - 1);
    await player.levelCode(
      `shape: ${snake.trail.map(({ way }) => way[0]).join("")}\n${snake.level}`,
    );
    await page.locator(`#world-${key}`).click();
    expect(await page.evaluate(misfits), key).toEqual([]);
  }
});

test("stars unlock a snake, and the last level of a world leads to its ending", async ({
  player,
  page,
}) => {
  const [first, second, ...rest] = levelsOf("cellar");
  await player.open();
  await pickLevel(player, first);
  await finishLevel(player, first);
  await player.menu("levels");
  await expect(page.locator("#next-outfit")).toContainText("Bee: 2 ★ to go");
  await page.locator("#next-outfit").click();
  await expect(page.locator("[name=snake][value=bee]")).toBeDisabled();
  await player.press("Escape");
  await player.wait(1000, 1);

  await pickLevel(player, second);
  await finishLevel(player, second);
  const next = player.card.getByRole("button", { name: "Next" });
  await expect(player.card).toContainText("Wear it");
  const place = await next.boundingBox();
  await player.click("Wear it");
  await expect(player.card).toContainText("Wearing it");
  expect(await next.boundingBox()).toEqual(place);
  expect(JSON.parse((await player.stored())["snake.settings"]).snake).toBe("bee");

  for (const level of rest) {
    await expect(player.card).not.toContainText("Cellar is finished");
    await player.press("Enter");
    await expect(page.locator("#setup")).toHaveText(`${level.number} · ${level.name}`);
    await finishLevel(player, level);
  }
  await expect(player.card).toContainText("Cellar is finished!");
  await player.press("Enter");
  await expect(player.dialog).toContainText(/The Cellar is yours.*★ 30 of 30/);
  await resize(page, [320, 454]);
  expect(await page.evaluate(misfits)).toEqual([]);
  await player.wait(1000, 1);
  await player.click("Next world: Rooftops");
  await expect(page.locator("#setup")).toContainText(levelsOf("rooftops")[0].name);

  await player.wait(1000, 1);
  await player.menu("levels");
  await expect(page.locator("#see-ending")).toHaveCount(0);
  await page.locator("#world-cellar").click();
  await expect(page.locator("#see-ending")).toHaveText("Ending");
  expect(await page.evaluate(misfits)).toEqual([]);
  await player.click("Ending");
  await expect(player.dialog).toContainText("The Cellar is yours");
});

test("a duel that is won by the rival's crash unlocks a snake too", async ({ player }) => {
  const [cellar] = levelsOf("cellar");
  await player.open();
  await pickLevel(player, cellar);
  await finishLevel(player, cellar);
  await pickLevel(player, levelsOf("rooftops").at(-1));
  await player.playUntil(() => false);
  await player.wait(3000, 4);
  expect(await player.status()).toMatchObject({ winner: 0, outcome: "wall" });
  await expect(player.card).toContainText("You have a new snake to wear");
});

test("on a short phone a puzzle's win card takes its buttons' place", async ({ player, page }) => {
  const [cellar] = levelsOf("cellar");
  await player.open();
  await resize(page, [320, 454]);
  await pickLevel(player, cellar);
  await finishLevel(player, cellar);
  await expect(page.locator("#puzzle-buttons")).toBeHidden();
  await player.click("Again");
  await expect(page.locator("#puzzle-buttons")).toBeVisible();
});
