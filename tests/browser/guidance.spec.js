// What the page offers and explains to a new player, and that its controls stay where they are.

import { resize } from "./support/screens.js";
import { expect, PHONE, test } from "./support/test.js";

const GAP = `hint: A gap.
nudge: Mind the sea.
gravity: on
speed: manual
shape: LL

........
E...@...
#####...
#####...`;

async function openLevel(player, text) {
  await player.open();
  await player.open(`#level=${await player.levelCode(text)}`);
}

const boxesOf = async (locator) =>
  Promise.all((await locator.all()).map((part) => part.boundingBox()));

test("a zero is not shared, a result leads to a level, and short games to Relaxed", async ({
  player,
  page,
}) => {
  await player.open("?seed=1");
  for (const offer of ["Play a level", "Play a level", "Try Relaxed"]) {
    await player.press("Enter", "up");
    await player.crash();
    await expect(page.locator("#actions button")).toHaveText(["Play again", "Rewindas practice"]);
    await expect(page.locator("#offers button").first()).toHaveText(offer);
  }
  await player.click("Play a level");
  await expect(page.locator("#setup")).toHaveText(/^1 · /);
});

for (const size of [
  [1280, 720],
  [390, 720],
]) {
  test(`the next level is one press away at ${size.join("×")}`, async ({ player, page }) => {
    await player.open();
    await resize(page, size);
    await player.wait(100);
    await expect(page.locator("#level-card h2")).toHaveText(/^1 · /);
    await player.click("Start the levels");
    await expect(page.locator("#setup")).toHaveText(/^1 · /);
    await expect(page.locator("#level-card")).toBeHidden();
  });
}

test("a link to a mode says what the mode does", async ({ player }) => {
  await player.open("?modes=ramp&seed=1");
  await expect(player.prompt).toContainText(/Ramp: Every apple speeds you up.*shows the speed/);
});

test("a fatal step offers Undo first, and Enter takes it", async ({ player }) => {
  await openLevel(player, GAP);
  await player.press("right", "right", "right");
  await player.wait(3000);
  await expect(player.card.locator(".primary")).toHaveText("Undo");
  await player.press("Enter");
  expect(await player.state()).toMatchObject({ steps: 2, outcome: null });
});

test("the first hint is the level's nudge and is free, and the second is the solver's", async ({
  player,
}) => {
  await openLevel(player, GAP);
  await expect(player.prompt).not.toContainText("Mind the sea");
  await player.click("Hint");
  await expect(player.notices).toContainText("Mind the sea. Ask again");
  expect((await player.status()).helped).toBe(false);
  await player.press("h");
  await expect(player.notices).toContainText("Next step: Up");
  expect((await player.status()).helped).toBe(true);
});

test("a hint after a fatal step takes it back, and says how to go on", async ({ player }) => {
  await openLevel(player, GAP.replace(/nudge.*\n/, ""));
  await player.press("right", "right", "right");
  await player.wait(3000);
  await player.click("Hint");
  await expect(player.notices).toContainText(/Next step|Undo \d/);
  expect(await player.state()).toMatchObject({ steps: 2, outcome: null });
});

test("a level against the clock offers its nudge after a crash", async ({ player }) => {
  await openLevel(player, "nudge: Turn early.\n\n@...\n....\n....\n...E");
  await player.press("right");
  await player.crash();
  await player.click("Hint", player.card);
  await expect(player.notices).toContainText("Turn early.");
});

for (const [width, height] of [
  [320, 454],
  [454, 320],
]) {
  test.describe(`with the pad at ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });
    test.beforeEach(({ player }) =>
      player.store({ "snake.settings": JSON.stringify({ version: 1, pad: true }) }),
    );

    test("nothing says to swipe", async ({ player, page }) => {
      await player.open("?rival=easy&seed=1");
      await expect(player.prompt).toContainText("You: Tap an arrow to start");
      await player.open("?seed=1");
      await expect(player.prompt).toHaveText("Tap an arrow to start");
      await page.locator("[data-steer=up]").tap();
      await player.wait(600);
      await page.locator("#thumb-pause").tap();
      await expect(player.card).toContainText("Steer to go on");
    });

    test("a pause or a notice leaves the pad where it is", async ({ player, page }) => {
      await player.open("?seed=1");
      const pad = await page.locator("#pad").boundingBox();
      for (const key of ["m", "up", "p", "m"]) {
        await player.press(key);
        expect(await page.locator("#pad").boundingBox(), key).toEqual(pad);
      }
    });

    test("a puzzle's buttons stay put as they are pressed", async ({ player, page }) => {
      await openLevel(player, GAP);
      const buttons = page.locator("#puzzle-buttons button");
      const first = await boxesOf(buttons);
      for (const keys of [["right"], ["z"], ["h"], ["h"], ["right", "right", "right"], ["r"]]) {
        await player.press(...keys);
        await player.wait(2000);
        expect(await boxesOf(buttons), String(keys)).toEqual(first);
      }
    });
  });
}
