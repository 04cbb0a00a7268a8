import { runOf } from "./support/runs.js";
import { expect, test } from "./support/test.js";

const LEVEL = "speed: manual\nsolution: RRD\n\n@...\n..E.\n....\n....";
const heading = (player) => player.card.locator("h2");

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function copiedHash({ page, toast }) {
  await expect(toast).toContainText("Link copied");
  return new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
}

async function race(player, link) {
  await player.open(`#replay=${link}`);
  await player.click("Race");
}

test("a challenge is sent, won, sent back and watched side by side", async ({
  player,
  elsewhere,
  page,
}) => {
  await player.open("?size=8&seed=1");
  await player.eat(1);
  await player.crash();
  const [time] = (await player.card.textContent()).match(/\d:\d\d\.\d/);
  const first = await player.replay();
  await player.click("Share");
  const sent = await copiedHash(player);

  await elsewhere.open(sent);
  await elsewhere.wait(1000);
  await expect(elsewhere.card).toContainText(`Can you beat 1? Set in ${time}`);
  await expect(elsewhere.page.locator("#announcer")).toContainText("Can you beat 1?");
  await elsewhere.press("Enter");
  await elsewhere.eat(3);
  await elsewhere.reload();
  await expect(elsewhere.page.locator("#against")).toHaveText("to beat: 1");
  await elsewhere.press("Enter");
  await elsewhere.crash();
  await expect(heading(elsewhere)).toHaveText("You won, 4 to 1 New best");
  await expect(elsewhere.page.locator("#announcer")).toContainText("By 3 points");
  await elsewhere.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await elsewhere.click("Send it back");
  const reply = await copiedHash(elsewhere);
  expect(reply).toBe(`#replay=${await elsewhere.replay()}&against=${first}`);

  await player.open(`${reply.replace("&", "%0A&amp;")}.`);
  await expect(player.standing).toHaveText("The reply wins, 4 to 1");
  expect(new URL(page.url()).hash).toBe(reply);
  await player.steps(500);
  await expect(page.locator("#scores b")).toHaveText(["4", "1"]);
  await expect(player.prompt).toContainText("By 3 points");
});

test("a loss in arcade is told as one, though it is a new best", async ({ player, page }) => {
  await player.open();
  await race(player, await runOf(page, "preset=arcade&size=8&seed=1", 12));
  await player.eat(1);
  await player.crash();
  await expect(heading(player)).toHaveText("You lost, 1 to 12");
  await expect(player.card).toContainText("Your new best: 1");
  await expect(page.locator("#announcer")).toContainText("You lost, 1 to 12. By 11 points");
});

test("a goal is a race against time, and a level against steps", async ({ player, page }) => {
  await player.open();
  await race(player, await runOf(page, "goal=2&size=8&edges=wrap&seed=1", 2, 16));
  await expect(page.locator("#against")).toHaveText(/^to beat: 0:0\d\.\d$/);
  await player.eat(2);
  await expect(heading(player)).toHaveText(/^You won, 0:0\d\.\d to 0:0\d\.\d New best$/);

  await player.open(`#level=${await player.levelCode(LEVEL)}`);
  await player.press("right", "right", "down");
  await player.open(`#replay=${await player.replay()}`);
  await expect(heading(player)).toHaveText("Can you beat 3 steps?");
  await player.press("down", "down", "right", "right", "up");
  await expect(player.card).toContainText(/You lost, 5 steps to 3 steps.*By 2 steps/);
  await expect(player.card.getByRole("button").first()).toHaveText("Send it back");
});

test("a race with help has no winner", async ({ player, page }) => {
  await player.open();
  await race(player, await runOf(page, "size=6&speed=50&seed=1", 1));
  await player.press("o");
  await player.wait(20_000, 10);
  await expect(heading(player)).toHaveText(/^Practice, \d+ to 1 $/);
  await expect(player.card).not.toContainText("Send it back");
});

test("a second run that is cut short, or of another game, leaves the first", async ({
  player,
  page,
}) => {
  await player.open();
  const [ours, other] = [await runOf(page, "seed=1", 2), await runOf(page, "seed=2", 1)];
  for (const [theirs, message] of [
    [ours.slice(0, -3), "cut short or altered"],
    [other, "of another game"],
  ]) {
    await player.open(`#replay=${ours}&against=${theirs}`);
    await expect(player.notices).toContainText(message);
    await expect(heading(player)).toHaveText("Can you beat 2?");
    expect(page.url()).toContain(`&against=${theirs}`);
  }
});

test("my own run is a replay, says that it was given up, and can be raced", async ({
  player,
  page,
}) => {
  await player.open("?size=8&seed=1");
  await player.eat(2);
  const { steps } = await player.state();
  await player.press("r");
  await player.menu("records");
  await expect(player.dialog.locator("tbody tr")).toContainText("Chosen seed");
  await player.click("Watch", player.dialog);
  await player.reload();
  await player.steps(steps);
  await expect(player.prompt).toContainText("Given up after");
  await expect(page.locator("#position")).toContainText(`step ${steps} of ${steps}`);
  await player.menu("records");
  await player.click("Race my best");
  await expect(page.locator("#against")).toHaveText("to beat: 2");
  await player.press("up");
  await player.crash();
  await expect(player.card.getByRole("button")).toHaveText(["Again", /^Rewind/]);
});
