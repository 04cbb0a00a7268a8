import { expect, test } from "./support/test.js";

test("the menu greys out a mode that clashes, and says with which", async ({ player }) => {
  await player.open("?modes=zen");
  await player.rulesForm();
  const trail = player.dialog.locator('input[value="trail"]');
  await expect(trail).toBeDisabled();
  await trail.locator("..").hover({ force: true });
  await expect(player.dialog).toContainText("Does not go with Zen.");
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
