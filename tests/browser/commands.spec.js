// A key pressed twice, or too late, costs no game.

import { expect, test } from "./support/test.js";

async function pausedGame(player, key = "p") {
  await player.open("?seed=1");
  await player.eat(1);
  await player.press(key);
  return player.state();
}

for (const key of ["Enter", "Space"]) {
  test(`${key} resumes a pause, and a second press does no harm`, async ({ player }) => {
    const { steps } = await pausedGame(player);
    await player.press(key, key);
    expect(await player.state()).toMatchObject({ phase: "running", steps });
  });
}

test("Enter twice on a result readies one game, and does not start it", async ({ player }) => {
  await pausedGame(player);
  await player.press("Enter");
  await player.crash();
  await player.press("Enter", "Enter");
  expect(await player.phase()).toBe("ready");
});

test("Esc twice stays paused, and resumes after a moment", async ({ player }) => {
  await pausedGame(player, "Escape");
  await player.wait(200);
  await player.press("Escape");
  expect(await player.phase()).toBe("paused");
  await player.wait(1000);
  await player.press("Escape");
  expect(await player.phase()).toBe("running");
});

test("Esc twice closes a menu, and no more", async ({ player }) => {
  await pausedGame(player);
  await player.menu("records");
  await player.wait(1000);
  await player.press("Escape", "Escape");
  await expect(player.dialog).toHaveCount(0);
  expect(await player.phase()).toBe("paused");
});

test("a turn just after a crash does not start Arcade's next game", async ({ player }) => {
  await player.open("?preset=arcade&edges=wall&seed=1");
  await player.press("up");
  await player.steps(60);
  await player.wait(200);
  await player.press("down");
  expect(await player.state()).toMatchObject({ phase: "ready", steps: 0 });
  await player.wait(500);
  await player.press("down");
  expect(await player.phase()).toBe("running");
});
