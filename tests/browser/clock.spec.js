import { runOf } from "./support/runs.js";
import { expect, test } from "./support/test.js";

test("a time limit counts down without refitting the page, and ends on a card, in Arcade too", async ({
  player,
  page,
}) => {
  await player.open("?preset=arcade&speed=10&edges=wrap&time=5&seed=1");
  await expect(page.locator("#clock")).toHaveText("0:05.0");
  await player.press("right");
  const refits = await page.evaluate(() => {
    const observer = new MutationObserver(() => {});
    observer.observe(document.querySelector("main"), { subtree: true, childList: true });
    probe.run(1250);
    return observer.takeRecords().length;
  });
  expect(refits).toBe(0);
  await expect(page.locator("#clock")).toHaveText(/0:03\.[78]/);
  await player.wait(4000);
  await expect(page.locator("#clock")).toHaveText("0:00.0");
  await expect(player.card).toContainText("Time ran out after 0:05.0");
});

test("a goal's best is a time, the same on the card, above the board and in Records", async ({
  player,
  page,
}) => {
  await player.open("?goal=2&size=8&seed=1");
  await player.eat(1);
  await expect(page.locator("#title")).toHaveText("1 of 2 apples");
  await player.eat(2);
  const time = `0:0${(Math.floor((await player.state()).time / 100) / 10).toFixed(1)}`;
  await expect(player.card.locator("h2")).toHaveText(`Reached the goal in ${time} New best`);
  await expect(player.best).toHaveText(time);
  await player.menu("records");
  await expect(player.dialog.locator("summary", { hasText: `Best ${time}` })).toBeVisible();
});

test("the clock and splits are off until asked for, and go against the best", async ({
  player,
  page,
}) => {
  const split = page.locator("#split");
  await player.open("?size=8&apples=10&seed=1");
  await expect(page.locator("#clock")).toBeHidden();
  await player.menu("settings");
  await player.dialog.getByLabel("Clock and splits").check();
  await player.press("Escape");
  await expect(split).toHaveText("First split at 10 apples");
  await player.eat(10);
  const time = await page.locator("#clock").textContent();
  await expect(split).toHaveText(`10 apples in ${time}`);
  await player.press("r");
  await expect(split).toHaveText(`Your best had 10 apples in ${time}`);
  await player.eat(10);
  await expect(split, "a tie has no gap").toHaveText(`10 apples in ${time}`);
});

test("a race that is level at a split is neither ahead nor behind", async ({ player, page }) => {
  await player.open();
  await player.open(`#replay=${await runOf(page, "size=8&apples=10&seed=1", 20)}`);
  await player.click("Race");
  await player.eat(10);
  await player.crash();
  await expect(player.card).toContainText("You lost");
  await expect(player.card).not.toContainText("at 10 apples");
});
