import { linkOf, straightRun } from "./support/links.js";
import { expect, FROZEN_LINKS, test } from "./support/test.js";

const [RUN] = FROZEN_LINKS;
const scrubTo = (page, step) => page.locator("#scrub").fill(String(step));

test("every frozen link ends as it always has", async ({ player, page }) => {
  await player.open();
  for (const { name, link, steps, outcome, scores, heads } of FROZEN_LINKS) {
    await page.evaluate((link) => location.assign(`#replay=${link}`), link);
    await expect.poll(() => player.replay()).toBe(link);
    await player.click("Watch");
    await scrubTo(page, steps);
    const state = await player.state();
    expect(state, name).toMatchObject({ steps, outcome });
    expect(state.snakes.map(({ score, cells }) => [score, cells[0]])).toEqual(
      scores.map((score, snake) => [score, heads[snake]]),
    );
  }
});

test("the player pauses, steps, changes speed and scrubs", async ({ player, page }) => {
  const steps = async () => (await player.state()).steps;
  await player.open(`#replay=${RUN.link}`);
  await player.click("Watch");
  await player.wait(1010);
  expect(await steps()).toBe(8);
  await player.click("Pause");
  await player.click("Step forward");
  await player.click("Step forward");
  await player.click("Step back");
  await player.wait(1000);
  expect(await steps()).toBe(9);
  await page.locator("#rate").selectOption("4");
  await player.click("Play");
  await player.wait(1010);
  expect(await steps()).toBe(9 + 32);
  await scrubTo(page, RUN.steps);
  await expect(player.score).toHaveText(String(RUN.scores[0]));
  await expect(player.prompt).toContainText("Hit the wall");
  await expect(player.best).toHaveText("0");
});

test("a race has the same apples, and says who is ahead", async ({ player }) => {
  await player.open(`#replay=${RUN.link}`);
  const { food } = await player.state();
  await player.click("Race");
  expect(await player.state()).toMatchObject({ phase: "ready", food });
  await expect(player.standing).toHaveText("Even with the ghost");
  await player.press("right");
  await player.steps(2);
  await player.reload();
  await player.press("right");
  await player.crash();
  await expect(player.card).toContainText(`You lost, 0 to ${RUN.scores[0]}`);
});

for (const [name, link, message] of [
  ["cut short", RUN.link.slice(0, -9), "cut short or altered"],
  ["from a newer version", linkOf(2, 0, 0), "newer version"],
  ["over 1 MB", "A".repeat(1_000_001), "limit of 1 MB"],
  ["over the limit of steps", straightRun(5_000_001), "5,000,000 steps"],
]) {
  test(`a link that is ${name} says so, and loses nothing`, async ({ player }) => {
    await player.open("?seed=1");
    await player.eat(1);
    const saved = await player.replay();
    await player.page.goto("about:blank");
    await player.open(`#replay=${link}`);
    await expect(player.notices).toContainText(message);
    expect(await player.replay()).toBe(saved);
    await player.press("Enter");
    expect(await player.phase()).toBe("running");
  });
}

test("the longest link is checked in parts, and ends at the limit", async ({ player, page }) => {
  await player.open();
  const turnsGiven = await page.evaluate(async (link) => {
    location.hash = `replay=${link}`;
    let turns = 0;
    for (; document.getElementById("card").hidden; turns++) {
      await new Promise((resolve) => setTimeout(resolve));
    }
    return turns;
  }, straightRun(5_000_000));
  expect(turnsGiven).toBeGreaterThan(50);
  await player.click("Watch");
  await scrubTo(page, 5_000_000);
  expect((await player.state()).outcome).toBe("limit");
});

test("a link can be pasted into Records", async ({ player, page }) => {
  await player.open();
  await player.menu("records");
  await page.getByLabel("Paste a replay link").fill(`<https://example.org/#replay=${RUN.link}>`);
  await player.press("Enter");
  await expect(player.standing).toHaveText("Challenge");
  await player.click("Back to my game");
  expect(await player.phase()).toBe("ready");
});
