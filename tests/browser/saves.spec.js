import { expect, test } from "./support/test.js";

async function partWay(player, address = "?edges=wrap&modes=drift&seed=1") {
  await player.open(address);
  await player.eat(2);
  await player.wait(40);
}

test("K saves and pauses, and the game comes back exactly", async ({ player }) => {
  await partWay(player);
  await player.press("k");
  await expect(player.notices).toContainText("Saved");
  const [state, replay] = [await player.state(), await player.replay()];
  await player.open();
  expect(await player.state()).toEqual({ ...state, phase: "paused" });
  expect(await player.replay()).toBe(replay);
});

test("leaving the page saves", async ({ player }) => {
  await partWay(player);
  const state = await player.state();
  await player.reload();
  expect(await player.state()).toEqual({ ...state, phase: "paused" });
});

test("a game in play saves itself every few seconds", async ({ player, otherTab }) => {
  await player.open("?edges=wrap&seed=1");
  await player.press("right");
  await player.wait(3100);
  await otherTab.open();
  expect(await otherTab.state()).toMatchObject({ phase: "paused", steps: 24 });
});

test("a link to other rules offers the saved game", async ({ player }) => {
  await partWay(player);
  const replay = await player.replay();
  await player.open("?size=8");
  expect(await player.replay()).not.toBe(replay);
  await expect(player.notices).toContainText("You have a saved game");
  await player.click("Resume", player.notices);
  expect(await player.replay()).toBe(replay);
});

test("playing other rules leaves the first save in Records", async ({ player }) => {
  await partWay(player);
  const replay = await player.replay();
  await partWay(player, "?size=8&seed=1");
  await player.menu("records");
  await player.click("Resume", player.dialog.locator(".row", { hasText: "Drift" }));
  expect(await player.replay()).toBe(replay);
});

test("a game open in two tabs follows the one that plays it", async ({ player, otherTab }) => {
  await partWay(player, "?seed=1");
  await player.press("p");
  await otherTab.open();
  await otherTab.eat(4);
  await otherTab.press("p");
  await expect(player.score).toHaveText("4");
  expect(await player.replay()).toBe(await otherTab.replay());

  await otherTab.press("p");
  await otherTab.crash();
  await expect(player.score).toHaveText("0");
  expect(await player.phase()).toBe("ready");
});
