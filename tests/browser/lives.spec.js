// A game's life across reloads, tabs, imports and Back: it counts once, and never goes backward.

import { straightRun } from "./support/links.js";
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

test("hints and nine reloads leave three games", async ({ player }) => {
  await player.open("?seed=1");
  for (const apples of [1, 2]) {
    await player.eat(apples);
    await player.crash();
    await player.click("Play again");
  }
  await pauseAt(player, 4);
  await player.press("h");
  for (let reload = 0; reload < 9; reload++) await player.reload();
  expect(await summary(player)).toEqual({ games: 3, top: [4, 2, 1] });
  await expect(player.standing).toContainText("Practice");
});

test("a crash, a rewind and a reload are one game", async ({ player }) => {
  await player.open("?size=50&seed=1");
  await player.press("right");
  await player.crash();
  await player.click("Rewind");
  await player.reload();
  await finish(player);
  expect(await summary(player, "size=50")).toEqual({ games: 1, top: [0] });
});

test("the autopilot outlasts a reload, and its game is one game", async ({ player }) => {
  await player.open("?size=6&seed=1");
  await player.eat(2);
  await player.press("o");
  await player.steps(3);
  await player.reload();
  await player.click("Resume", player.card);
  await player.steps(1000);
  expect((await player.state()).outcome).toBe("won");
  expect(await summary(player, "size=6")).toEqual({ games: 1, top: [2] });
});

test("an import of a later copy takes the board, and an earlier one does not", async ({
  player,
  elsewhere,
}) => {
  await player.open("?seed=1");
  await pauseAt(player, 2);
  const early = await player.export();
  await elsewhere.open();
  await elsewhere.import(early);
  await elsewhere.reload();
  await pauseAt(elsewhere, 6);
  for (const file of [await elsewhere.export(), early]) {
    await player.import(file);
    expect(await player.replay()).toBe(await elsewhere.replay());
  }
  await finish(player);
  await finish(elsewhere);
  await player.import(await elsewhere.export());
  expect(await summary(player)).toEqual({ games: 1, top: [6] });
});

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

test("a tab that missed the news gives way when it is resumed", async ({ player, otherTab }) => {
  await player.page.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  await player.open("?seed=1");
  await pauseAt(player, 2);
  await otherTab.open();
  await pauseAt(otherTab, 5);
  await expect(player.score).toHaveText("2");
  await player.click("Resume", player.card);
  expect(await player.state()).toEqual(await otherTab.state());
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

test("among people, R does nothing mid-round", async ({ player }) => {
  await player.open("?players=2&seed=1");
  await player.setOff(2);
  await player.steps(2);
  await player.press("r");
  expect(await player.state()).toMatchObject({ phase: "running", steps: 2 });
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

for (const [way, goBack] of [
  ["Back", (player) => player.page.goBack()],
  ["the button", (player) => player.click("Back to my game")],
]) {
  test(`${way} leads from a replay in Records to the game that I was in`, async ({ player }) => {
    await player.store({ "snake.records": frozen("export.json") });
    await player.open("?size=11&seed=1");
    const mine = await player.state();
    await player.menu("records");
    await player.click("Watch", player.dialog);
    await player.reload();
    await goBack(player);
    await expect.poll(() => player.state()).toEqual(mine);
  });
}

test("the ghost outlasts a reload before the first step, and after the last", async ({
  player,
}) => {
  await player.open(`#replay=${RUN.link}`);
  await player.click("Race");
  await player.reload();
  expect(await player.status()).toMatchObject({ phase: "ready", lead: 0 });
  await player.press("up");
  await player.crash();
  await player.reload();
  await expect(player.card).toContainText("Send it back");
  await player.press("r");
  expect(await player.status()).toMatchObject({ phase: "ready", lead: 0 });
  expect(await summary(player)).toMatchObject({ games: 1 });
});

test("the tally outlasts a reload between rounds, and in one", async ({ player }) => {
  await player.open("?rival=easy&seed=1");
  await player.press("up");
  await player.crash();
  await player.reload();
  await player.reload();
  expect(await player.status()).toMatchObject({ phase: "ready", wins: [0, 1] });
  await player.press("up");
  await player.steps(1);
  await player.open();
  expect(await player.status()).toMatchObject({ phase: "paused", wins: [0, 1] });
});

test("a race's save has its ghost's score, so opening it plays no ghost through", async ({
  player,
}) => {
  await player.open(`#replay=${straightRun(60_000)}`);
  await player.click("Race");
  await player.press("up");
  await player.steps(1);
  await player.press("p");
  const [, save] = Object.entries(await player.stored()).find(([key]) => key.includes("save."));
  expect(JSON.parse(save).ghostScore).toEqual(expect.any(Number));
});

test("a save with no apples is not worth a notice", async ({ player }) => {
  await player.open("?preset=go&seed=1");
  await player.press("up");
  await player.steps(1);
  await player.open("?size=9");
  await expect(player.notices).toBeEmpty();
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
