// A key pressed twice, or too late, costs no game.

import { expect, test } from "./support/test.js";

async function pausedGame(player, key = "p") {
  await player.open("?seed=1");
  await player.eat(1);
  await player.press(key);
  return player.state();
}

test("Space resumes a pause, and a second press does no harm", async ({ player }) => {
  const { steps } = await pausedGame(player);
  await player.press("Space", "Space");
  expect(await player.state()).toMatchObject({ phase: "running", steps });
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

test("Back closes a menu, and in a frame a menu adds nothing to the history", async ({
  player,
  page,
  site,
}) => {
  const paused = await pausedGame(player);
  await player.menu("records");
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  expect(await player.state()).toEqual(paused);

  const body = '<iframe src="./" width="900" height="700"></iframe>';
  await page.route("**/host", (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(`${site.url}host`);
  const [frame, entries] = [page.frameLocator("iframe"), await page.evaluate("history.length")];
  await frame.locator('[data-phase="paused"]').waitFor();
  await frame.locator("[data-menu=levels]").click();
  await frame.locator("#make").click();
  await frame.locator("#map").waitFor();
  expect(await page.evaluate("history.length")).toBe(entries);
});

test("the usual shortcuts undo and redo a puzzle's steps", async ({ player }) => {
  await player.open();
  await player.open(`#level=${await player.levelCode("speed: manual\n@....E")}`);
  await player.press("right", "right", "right");
  for (const [key, steps] of [
    ["Control+z", 2],
    ["Meta+z", 1],
    ["Control+Shift+Z", 2],
    ["Control+y", 3],
  ]) {
    await player.press(key);
    expect((await player.state()).steps, key).toBe(steps);
  }
});

test("H among people leaves the setting alone, and a stray O alone offers Undo", async ({
  player,
}) => {
  await player.open("?players=3");
  await player.press("h");
  await expect(player.notices).toBeEmpty();
  const paused = await pausedGame(player);
  await player.press("o");
  await player.click("Undo", player.notices);
  expect([await player.state(), (await player.status()).helped]).toEqual([paused, false]);
});
