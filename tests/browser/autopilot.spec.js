import { expect, test } from "./support/test.js";

test("the autopilot takes over, and gives the game back to any direction", async ({ player }) => {
  await player.open("?seed=1");
  await player.press("right", "o");
  await player.wait(10_000);
  await expect(player.standing).toHaveText("Autopilot");
  expect((await player.state()).snakes[0].score).toBeGreaterThan(2);
  await player.press("up");
  await expect(player.standing).toHaveText("Practice");
  await player.crash();
  await expect(player.best).toHaveText("0");
});

test("fast-forward fills the classic board in about ten seconds", async ({ player }) => {
  await player.open("?seed=1");
  await player.menu("game");
  await player.click("Watch the autopilot");
  await player.click("Fast-forward");
  await player.wait(7000);
  expect(await player.phase()).toBe("running");
  await player.wait(6000);
  expect((await player.state()).outcome).toBe("won");
  await expect(player.card).toContainText(/Score: 397.*Filled the board/);
});

test("the planned path can be shown or hidden", async ({ player }) => {
  await player.open("?seed=1");
  await player.press("o", "p");
  const withPath = await player.picture();
  await player.click("Path");
  expect(await player.picture()).not.toBe(withPath);
});

test("hints show a way, and make the run practice", async ({ player }) => {
  await player.open("?seed=1");
  const plain = await player.picture();
  await player.press("h");
  expect(await player.picture()).not.toBe(plain);
  await player.eat(1);
  await player.crash();
  await expect(player.standing).toHaveText("Practice");
  await expect(player.best).toHaveText("0");
});
