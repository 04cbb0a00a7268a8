import { expect, test } from "./support/test.js";

test("a crash shows the score, the time, the cause and a new best", async ({ player }) => {
  await player.open("?seed=1");
  await player.eat(1);
  await player.crash();
  await expect(player.card).toContainText("New best: 1");
  await expect(player.card).toContainText(/You hit the wall after 0:0\d/);
  await player.wait(60_000, 1);
  expect(await player.phase()).toBe("over");

  await player.click("Play again");
  await player.press("right");
  await player.crash();
  await expect(player.card).toContainText("Score: 0");
  await expect(player.best).toHaveText("1");
});

for (const [way, head] of [
  ["up", [10, 0]],
  ["down", [10, 19]],
  ["right", [19, 10]],
]) {
  test(`a crash going ${way} stays inside the board, and in view`, async ({ player }) => {
    await player.open("?seed=1");
    await player.press(way);
    await player.crash();
    expect(await player.head()).toEqual(head);
    expect(await player.cardCoversHead()).toBe(false);
  });
}

test("a small board is played to a win with the arrow keys", async ({ player, page }) => {
  await player.open("?size=6&seed=1");
  await player.playUntil(() => false);
  await player.wait(5000);
  expect((await player.state()).outcome).toBe("won");
  await expect(player.card).toContainText("You win! New best: 33");
  await expect(page.locator("#title")).toHaveText("Ouroboros");
  await player.reload();
  await expect(player.best).toHaveText("33");
});

test("arcade readies a new game at once, with the last score on show", async ({ player }) => {
  await player.open("?preset=arcade&seed=1");
  await player.eat(1);
  await player.crash();
  expect(await player.state()).toMatchObject({ phase: "ready", steps: 0 });
  await expect(player.card).toBeHidden();
  await expect(player.score).toHaveText("1");
  await player.press("right");
  await expect(player.score).toHaveText("0");
});

test("a promotion is noticed briefly", async ({ player, page }) => {
  await player.open("?size=10&apples=10&seed=1");
  await expect(page.locator("#next-title")).toHaveText("10 apples to Forager");
  await player.eat(10);
  await expect(page.locator("#title")).toHaveText("New title: Forager");
  await player.press("p");
  await player.wait(3000);
  await expect(page.locator("#title")).toHaveText("Forager");
});

test("a round of two says who crashed, and leaves that crash in view", async ({ player }) => {
  await player.open("?players=2&seed=1");
  await player.setOff(2, "w");
  await player.crash();
  await expect(player.card).toContainText("Player 2 wins");
  await expect(player.card).toContainText("Player 1: Hit the wall");
  expect(await player.cardCoversHead()).toBe(false);
});

test("the prompt leaves the first apple in view", async ({ player, page }) => {
  for (const rules of ["preset=neon", "players=2"]) {
    for (let seed = 0; seed < 8; seed++) {
      await player.open(`?${rules}&seed=${seed}`);
      const [{ cell }] = (await player.state()).food;
      const board = await page.locator("#game").boundingBox();
      const { y, height } = await player.prompt.boundingBox();
      const top = board.y + 20 * cell[1];
      expect(top + 20 <= y || top >= y + height, `${rules}&seed=${seed}`).toBe(true);
    }
  }
});
