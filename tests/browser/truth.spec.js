import { levelText } from "./support/module.js";
import { expect, FROZEN_LINKS, test } from "./support/test.js";

/** Lets a game run itself out, and says whether a new title was ever claimed. */
function runOut(page) {
  return page.evaluate(() => {
    let claimed = false;
    while (probe.game.state().phase === "running") {
      probe.run(200, 10);
      claimed ||= /New title/.test(document.body.textContent);
    }
    return claimed;
  });
}

test("practice and its spectators get no new title, and no win", async ({ player, page }) => {
  await player.open("?size=6&speed=50&seed=1");
  await player.press("o");
  expect(await runOut(page)).toBe(false);
  await expect(player.card).toContainText("Filled the board");
  await expect(player.card).not.toContainText("You");
  await player.open(`#replay=${await player.replay()}`);
  await player.click("Watch");
  expect(await runOut(page)).toBe(false);
  await expect(player.prompt).toContainText("Filled the board");
  await expect(player.prompt).not.toContainText("You");
});

test("a bite is told to the player, and not to a spectator", async ({ player, page }) => {
  await player.open("?length=5&seed=1");
  for (const way of ["up", "left", "down"]) {
    await player.press(way);
    await player.steps(1);
  }
  await player.crash();
  await expect(player.card).toContainText("You bit your tail");
  await player.open(`#replay=${await player.replay()}`);
  await player.click("Watch");
  await runOut(page);
  await expect(player.prompt).toContainText("Bit its tail");
});

test("a new best is not put beside the winner's name, unless it is theirs", async ({ player }) => {
  await player.open("?rival=hard&apples=10&seed=0");
  await player.press("right");
  await player.crash();
  await expect(player.card.locator("h2")).toHaveText("The computer wins");
  await expect(player.card).toContainText("Your new best");
});

test("two snakes are told apart before the start, and Arcade says who won", async ({ player }) => {
  await player.open("?preset=arcade&players=2&seed=1");
  await expect(player.prompt.locator("p:has(canvas)")).toHaveText([/^Player 1/, /^Player 2/]);
  await player.setOff(2, "w");
  await player.crash();
  expect(await player.phase()).toBe("ready");
  await expect(player.prompt).toContainText("Player 2 wins");
  await player.open("?rival=easy");
  await expect(player.prompt.locator("p:has(canvas)")).toHaveText([/^You/, "The computer"]);
  await expect(player.page.locator("#tally small")).toHaveText(["You", "CPU"]);
});

test("only someone with a game is offered the way back to it", async ({ player, page }) => {
  const replay = `#replay=${FROZEN_LINKS[0].link}`;
  await player.open(replay);
  await expect(page.locator("body")).not.toContainText("Back to my game");
  await player.click("New game");
  await player.eat(1);
  await player.press("p");
  await player.open(replay);
  await expect(page.locator("#leave")).toHaveText("Back to my game");
});

test("a round to a goal says that it was reached, and its best is a time", async ({ player }) => {
  await player.open("?rival=hard&goal=2&edges=wrap&modes=zen&seed=1");
  await player.press("up");
  await player.steps(300);
  await expect(player.card).toContainText(/The computer wins.*Reached the goal/);
  await expect(player.card).not.toHaveClass(/won/);
  await player.open("?rival=easy&goal=1&apples=10&seed=3");
  await player.eat(1);
  await expect(player.card).toContainText(`New best: ${await player.best.textContent()}`);
  await expect(player.best).toContainText("0:0");
});

test("a step-by-step challenge counts steps, and quotes no time", async ({ player }) => {
  await player.open("?speed=manual&seed=1");
  await player.eat(1);
  const { steps } = await player.state();
  await player.open(`#replay=${await player.replay()}`);
  await expect(player.card).toContainText(`Set in ${steps} steps`);
});

test("a renamed copy of a campaign level keeps its own name and hint", async ({ player, page }) => {
  const text = levelText("1-garden/01-first-bite").replace(/^(name|hint): .*/gm, "$1: My $1");
  await player.open();
  await player.open(`#level=${await player.levelCode(text)}`);
  // The menu shows once the campaign, which would lend its name, has loaded.
  await player.menu("levels");
  await expect(page.locator("#setup")).toHaveText("My name");
  await expect(player.prompt).toContainText("My hint");
});

test("a level's duel has no best score, and is not called unproved", async ({ player, page }) => {
  const copyOf = (path) => player.levelCode(levelText(path).replace(/^name: .*/, "name: Copy"));
  await player.open();
  await player.open(`#level=${await copyOf("3-rooftops/05-pirate")}`);
  await expect(player.prompt).toContainText("You: Press");
  await expect(player.prompt).not.toContainText("Nobody has finished");
  await player.open(`#level=${await copyOf("3-rooftops/10-pharaoh")}`);
  await player.press("right");
  await player.crash();
  await expect(player.card).toContainText("The Pharaoh wins");
  await expect(player.card).not.toContainText("best");
  await expect(page.locator("#target")).toBeHidden();
});
