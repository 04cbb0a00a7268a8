import { expect, test } from "./support/test.js";

test("the menu greys out a mode that clashes, and says with which", async ({ player }) => {
  await player.open("?modes=zen");
  await player.rulesForm();
  const trail = player.dialog.locator('input[value="trail"]');
  await expect(trail).toBeDisabled();
  await trail.locator("..").hover({ force: true });
  await expect(player.dialog).toContainText("Does not go with Zen.");
});

test("a zen snake waits at the wall, and goes on with a key", async ({ player }) => {
  await player.open("?modes=zen&seed=1");
  await player.press("right");
  await player.steps(20);
  expect([await player.phase(), await player.head()]).toEqual(["running", [19, 10]]);
  await player.press("up");
  await player.steps(1);
  expect(await player.head()).toEqual([19, 9]);
});

test("a mirror game is one player's, with one score and a solo ending", async ({ player }) => {
  await player.open("?modes=mirror&seed=1");
  await player.press("up");
  await player.crash();
  expect((await player.status()).scores).toHaveLength(1);
  await expect(player.card).toContainText("You hit the wall");
});

test("a trail's score rises with every step", async ({ player }) => {
  await player.open("?modes=trail&seed=1");
  await player.press("right");
  await player.steps(4);
  await expect(player.score).toHaveText(String((await player.state()).snakes[0].cells.length));
});
