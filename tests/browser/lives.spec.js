// A game's life across reloads, tabs, imports and Back: it counts once, and never goes backward.

import { expect, FROZEN_LINKS, frozen, test } from "./support/test.js";

const [RUN] = FROZEN_LINKS;
const gamesOf = ({ played }) => played.reduce((sum, { games }) => sum + games, 0);

async function summary(player, rules = "") {
  const table = (await player.records()).find((table) => table.rules === rules);
  return { games: gamesOf(table), top: table.top.map(({ score }) => score) };
}

async function pauseAt(player, apples) {
  await player.eat(apples);
  await player.press("p");
}

async function finish(player) {
  await player.click("Resume", player.card);
  await player.crash();
}

test("neither its file nor an open dialog brings a finished game back", async ({
  player,
  otherTab,
}) => {
  await player.open("?seed=1");
  await pauseAt(player, 2);
  const file = await player.export();
  await otherTab.open("?size=9");
  await otherTab.menu("records");
  await finish(player);
  const stored = await player.stored();
  await player.import(file);
  expect(await player.stored()).toMatchObject(stored);
  await otherTab.click("Resume", otherTab.dialog);
  await expect(otherTab.dialog).toContainText("already ended");
  await player.open();
  expect(await player.phase()).toBe("ready");
  expect(await summary(player)).toEqual({ games: 1, top: [2] });
});

test("hints that were never on show leave a game earned", async ({ player, page }) => {
  await player.open("?seed=1");
  await pauseAt(player, 2);
  await player.rulesForm();
  await page.evaluate(() => [0, 1].map(() => document.getElementById("setting-hints").click()));
  await player.press("Escape");
  const settings = { version: 1, hints: true };
  await page.evaluate(() => localStorage.removeItem("snake.settings"));
  await player.reload();
  await player.import(JSON.stringify({ version: 1, browser: 1, setups: [], days: [], settings }));
  await player.reload();
  await player.eat(3);
  await player.crash();
  await expect(player.card).toContainText("New best");
  expect(await summary(player)).toEqual({ games: 1, top: [3] });
});

test("a stray R can be undone, even after a second one, a turn and a reload", async ({
  player,
}) => {
  await player.open("?seed=1");
  await player.eat(3);
  const replay = await player.replay();
  await player.press("r", "r", "up");
  await player.steps(2);
  await player.reload();
  await player.click("Undo", player.notices);
  await player.reload();
  expect(await player.replay()).toBe(replay);
  await player.eat(4);
  await player.crash();
  expect(await summary(player)).toEqual({ games: 1, top: [4] });
});

test("keys rebound in two tabs both stand", async ({ player, otherTab }) => {
  await player.open();
  await otherTab.open();
  for (const [tab, action, key] of [
    [player, "pause", "b"],
    [otherTab, "mute", "n"],
  ]) {
    await tab.menu("settings");
    await tab.page.locator(`#key-${action}`).click();
    await tab.press(key);
  }
  const { keys } = JSON.parse((await player.stored())["snake.settings"]);
  expect(Object.keys(keys).sort()).toEqual(["mute", "pause"]);
});

test("Back from a friend's race leads to the game that I was in", async ({ player, page }) => {
  await player.open("?size=10&seed=1");
  await pauseAt(player, 1);
  const mine = await player.state();
  await page.evaluate((link) => location.assign(`#replay=${link}`), RUN.link);
  await player.click("Race");
  await player.press("up");
  await player.steps(2);
  await page.goBack();
  await expect.poll(() => player.state()).toEqual(mine);
});

test("a browser's whole storage from the release opens whole", async ({ player }) => {
  const released = JSON.parse(frozen("storage.json"));
  await player.store(released);
  await player.open("?preset=classic");
  await expect(player.best).toHaveText("5");
  expect(await summary(player)).toEqual({ games: 4, top: [5, 3, 2, 1] });
  const { saves, days, settings } = JSON.parse(await player.export());
  const savesBefore = Object.keys(released).filter((key) => key.includes("save."));
  expect(saves).toEqual(
    expect.arrayContaining(savesBefore.map((key) => JSON.parse(released[key]))),
  );
  expect(days).toEqual(JSON.parse(released["snake.records"]).days);
  expect(settings).toEqual(JSON.parse(released["snake.settings"]));
});
