import { expect, test } from "./support/test.js";

const heard = (page) => page.locator("#announcer");

async function loseRound(player) {
  await player.setOff(2, "w");
  await player.crash();
}

test("four people get ready, are counted in, and steer with their own keys", async ({
  player,
  page,
}) => {
  await player.open("?players=4&seed=1");
  await expect(player.prompt).toContainText("Player 3: I J K L");
  await player.press("k");
  await expect(player.prompt).toContainText("Player 3: ready");
  await expect(heard(page)).toContainText(/Player 3 is ready.*Waiting for players 1, 2, 4/);
  await player.press("w", "up", "Numpad8", "w", "right", "j", "Numpad5");
  await expect(player.prompt).toHaveText("3");
  await player.wait(700);
  await expect(heard(page)).toHaveText("2");
  await player.countDown();
  await player.steps(1);
  const ways = (await player.state()).snakes.map(({ cells: [[x, y], [x1, y1]] }) => [
    x - x1,
    y - y1,
  ]);
  expect(ways).toEqual([
    [0, -1],
    [1, 0],
    [-1, 0],
    [0, 1],
  ]);
});

test("a snake that crashes is out, and the round goes on", async ({ player, page }) => {
  await player.open("?players=4&seed=1");
  await player.setOff(4, "w");
  await player.steps(7);
  const { phase, snakes } = await player.state();
  expect([phase, snakes[0]]).toMatchObject(["running", { alive: false, cells: [], score: 0 }]);
  await expect(page.locator("#tally b")).toHaveClass(["out", "", "", ""]);
  await expect(heard(page)).toHaveText("Out: Player 1");
});

test("K saves until a third person steers with it", async ({ player }) => {
  await player.open("?players=2&seed=1");
  await player.setOff(2);
  await player.steps(1);
  await player.press("k");
  await expect(player.notices).toContainText("Saved");
});

test("looking away breaks the count, and a paused round is counted back in", async ({
  player,
  page,
}) => {
  await player.open("?players=2&seed=1");
  await player.press("w", "up");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.wait(3000);
  await expect(player.prompt).toContainText("W A S D");
  await player.setOff(2);
  await player.steps(2);
  await player.reload();
  await player.click("Resume", player.card);
  await expect(player.prompt).toHaveText("3");
  await player.press("p");
  await expect(player.card).toContainText("Paused");
  await player.press("s");
  await player.countDown();
  expect(await player.state()).toMatchObject({ phase: "running", steps: 2 });
});

test("a match has a length, a winner and a rematch", async ({ player, page }) => {
  await player.open("?preset=arcade&players=2&seed=1");
  await expect(player.prompt).toContainText("First to 3");
  const address = page.url();
  await player.rulesForm();
  await player.dialog.locator("summary").click();
  await page.locator("#first-to").selectOption("2");
  await player.click("Play", player.dialog);
  expect(page.url()).toBe(address);
  await loseRound(player);
  await player.reload();
  await expect(player.prompt).toContainText("Rounds 0 : 1 · First to 2");
  await expect(page.locator("#tally small")).toHaveText(["P1", "P2"]);
  await expect(page.locator("#tally i")).toHaveClass(["", "", "won", ""]);
  await loseRound(player);
  await expect(player.card).toContainText("Player 2 wins the match");
  await expect(heard(page)).toContainText("Player 2 wins the match");
  await player.click("Rematch", player.card);
  await expect(page.locator("#tally i")).toHaveClass(["", "", "", ""]);
});

test("step by step says whom it is waiting for", async ({ player, page }) => {
  await player.open("?players=3&people=2&speed=manual&seed=1");
  await player.setOff(2);
  await expect(page.locator("#setup")).toHaveText("Waiting for players 1, 2");
  await player.press(await page.evaluate(() => probe.game.suggest(1)));
  await expect(page.locator("#setup")).toHaveText("Waiting for player 1");
  await expect(heard(page)).toHaveText("Waiting for player 1");
});

test("the rules form mixes people and computers, and one side gives way", async ({
  player,
  page,
}) => {
  await player.open();
  await player.rulesForm();
  await expect(page.locator("[name=people]")).toBeHidden();
  for (const [name, value, search] of [
    ["company", "hard", "?players=2&rival=hard"],
    ["people", "3", "?players=4&rival=hard&people=3"],
    ["rivals", "2", "?players=4&rival=hard&people=2"],
    ["company", "easy", "?players=4&rival=easy&people=2"],
    ["company", "3", "?players=3"],
  ]) {
    await page.locator(`[name=${name}]`).selectOption(value);
    expect(new URL(page.url()).search).toBe(search);
  }
});

test("a level's rival wears its outfit on the winner's card too", async ({ player, page }) => {
  await player.store({ "snake.settings": JSON.stringify({ firstTo: 1 }) });
  await player.open();
  const arena = `rival: hard\ngoal: none\n@.......\n${"........\n".repeat(6)}....@...`;
  await player.open(`#level=${await player.levelCode(arena)}`);
  await player.press("right");
  await player.wait(5000);
  const pixels = (selector) =>
    page
      .locator(selector)
      .last()
      .evaluate((it) => it.toDataURL());
  expect(await pixels("#card canvas")).toBe(await pixels("#tally canvas"));
});
