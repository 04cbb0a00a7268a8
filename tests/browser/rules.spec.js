import { readCore } from "./support/core.js";
import { expect, PHONE, test } from "./support/test.js";

const choice = (page, name) => page.getByLabel(name, { exact: true });
const line = (page) => page.locator("#choice-line");

test("the rules form sets the rules, and the address follows", async ({ player, page }) => {
  await player.open();
  await player.rulesForm();
  await choice(page, "Neon").check();
  await page.locator("[name=size]").selectOption("14");
  await choice(page, "Portals").check();
  await choice(page, "Court").check();
  await page.locator("[name=company]").selectOption("easy");
  await player.click("Play", player.dialog);
  expect(new URL(page.url()).search).toBe(
    "?preset=neon&size=14&maze=court&modes=portal&players=2&rival=easy",
  );
  await player.press("right");
  expect(await player.state()).toMatchObject({ phase: "running", size: 14 });
});

test("every key has a field, and every tile a picture and a line", async ({ player, page }) => {
  await player.open();
  await player.rulesForm();
  const { keys } = await readCore(page, "vocabulary");
  for (const { name, words, range } of keys) {
    const tiles = await page.locator(`.tile:has(canvas) [name=${name}]`).count();
    const options = await page.locator(`[name=${name}] option`).count();
    // Who plays is one list, and of a long range only some numbers are offered.
    if (range?.[1] >= 50 && words.length) {
      expect(options, name).toBeGreaterThan(words.length);
    } else if (!["players", "people", "rival"].includes(name)) {
      expect(tiles + options, name).toBe(words.length + (range ? range[1] - range[0] + 1 : 0));
    }
  }
  const lines = await page.locator(".tile input").evaluateAll((tiles) =>
    tiles.map((tile) => {
      tile.focus();
      return document.getElementById("choice-line").lastChild.data;
    }),
  );
  expect(new Set(lines).size).toBe(lines.length);
});

for (const [rules, gem, bolt] of [
  ["preset=classic", "5 points", /speeds up and doubles/],
  ["preset=neon&speed=manual", "50 points", /^Pace A bolt doubles/],
  ["preset=go", "3 points", /speeds you up; an hourglass/],
  ["preset=pocket&speed=manual", "3 points", /change nothing/],
]) {
  test(`the line is true under ${rules}`, async ({ player, page }) => {
    await player.open(`?${rules}`);
    await player.rulesForm();
    await choice(page, "Gems").focus();
    await expect(line(page)).toContainText(`worth ${gem}`);
    await choice(page, "Pace").focus();
    await expect(line(page)).toContainText(bolt);
  });
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 375, height: 667 } });

  test("the menu is about one screen with 17 twists, and names no key", async ({
    player,
    page,
  }) => {
    await player.open("?players=2");
    await player.rulesForm();
    for (const name of ["company", "speed"]) {
      await page.locator(`[name=${name}]`).focus();
      await expect(line(page)).toContainText(/swipes|Hold Boost/);
    }
    await expect(player.dialog).not.toContainText(/WASD|Space/);
    const screens = await page.locator(".tiles:has([name=modes])").evaluate((tiles) => {
      while (tiles.elements.length < 17) tiles.append(tiles.lastChild.cloneNode(true));
      const { scrollHeight, clientHeight } = tiles.closest(".dialog-body");
      return scrollHeight / clientHeight;
    });
    expect(screens).toBeLessThan(1.1);
  });
});

test("the menu does not offer what cannot be played", async ({ player, page }) => {
  await player.open("?size=10&maze=cross");
  await player.rulesForm();
  await expect(choice(page, "Court")).toBeDisabled();
  await page.locator(".tile", { hasText: "Court" }).hover({ force: true });
  await expect(line(page)).toContainText("Needs a board of 14×14");
  await expect(page.locator('[name=size] [value="9"]')).toBeDisabled();
});

for (const [query, message] of [
  ["modes=big,<b>bold</b>", /“modes”.*big, pace/],
  ["size=8&maze=star", /“maze=star” needs a “size” of 14/],
]) {
  test(`?${query} names the key, and leaves a game to play`, async ({ player, page }) => {
    await player.open(`?${query}`);
    await expect(player.notices).toContainText(message);
    expect(decodeURI(new URL(page.url()).search)).toBe(`?${query}`);
    await player.press("up");
    expect(await player.phase()).toBe("running");
  });
}

test("each speed has its own best, and the choice is remembered", async ({ player, page }) => {
  await player.open("?seed=1");
  await player.eat(1);
  await player.crash();
  await player.rulesForm();
  await page.locator("[name=speed]").selectOption("15");
  await player.open();
  await expect(page.locator("#setup")).toContainText("Speed 15");
  await expect(player.best).toHaveText("0");
  await player.open("?preset=classic");
  await expect(player.best).toHaveText("1");
});

test("a style keeps the twists, the maze, the players and step-by-step play", async ({
  player,
  page,
}) => {
  const kept = "speed=manual&maze=court&modes=twin&players=2&rival=easy";
  await player.open(`?size=30&${kept}`);
  await player.rulesForm();
  await choice(page, "Go").check();
  expect(new URL(page.url()).search).toContain("modes=big,twin");
  await choice(page, "Pocket").check();
  expect(new URL(page.url()).search).toBe(`?preset=pocket&size=14&${kept}`);
  await choice(page, "Gems").check();
  await choice(page, "Go").check();
  await choice(page, "Neon").check();
  expect(new URL(page.url()).search).toContain("modes=big,twin");
});

test("Play starts again after a crash, and tells of a seed it refused", async ({
  player,
  page,
}) => {
  await player.open("?seed=1");
  await player.press("up");
  await player.crash();
  await player.rulesForm();
  await player.dialog.locator("summary").click();
  await page.locator("[name=seed]").fill("lucky");
  await player.click("Play", player.dialog);
  expect(await player.phase()).toBe("ready");
  await expect(player.notices).toContainText("“seed”");
  await player.click("Close", player.notices);
  await expect(page.locator("#game")).toBeFocused();
});

test("a link to a set-up opens from Records too", async ({ player, page }) => {
  await player.open();
  await player.menu("records");
  await page.locator("#link").fill("Try https://example.org/snake/?size=12&modes=twin.");
  await player.press("Enter");
  await expect(page.locator("#setup")).toHaveText("Classic · 12×12 · Twin");
});
