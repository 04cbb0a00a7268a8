import { CAMPAIGN, pickLevel } from "./support/campaign.js";
import { misfits } from "./support/misfits.js";
import { resize, SIZES } from "./support/screens.js";
import { expect, test } from "./support/test.js";

const CORNER = "name: <b>Corner</b>\nspeed: manual\nsolution: RRD\n\n@..#\n..E.\n#.##\n#.##";

async function openLevel(player, text) {
  await player.open();
  await player.open(`#level=${await player.levelCode(text)}`);
}

test("a new player finishes the first level with real keys, and Enter opens the second", async ({
  player,
  page,
}) => {
  await player.open();
  await player.menu("levels");
  await expect(player.dialog.locator(".stop")).toHaveCount(10);
  await player.click(`Play 1: ${CAMPAIGN[0].name}`);
  await expect(page.locator("#setup")).toHaveText(`1 · ${CAMPAIGN[0].name}`);
  for (const way of CAMPAIGN[0].keys) {
    await player.press(way);
    await player.steps(1);
  }
  await player.wait(3000);
  await expect(player.card).toContainText("★★★");
  await player.press("Enter");
  await expect(page.locator("#setup")).toHaveText(`2 · ${CAMPAIGN[1].name}`);
  await player.menu("levels");
  await expect(player.dialog).toContainText("★ 3 of");
  await expect(player.dialog.locator(".primary")).toContainText("Play 2");
});

test("on a short phone a level's target shows once, with its hint and after it", async ({
  player,
  page,
}) => {
  const level = CAMPAIGN.find(({ world }) => world === "cliffs");
  const target = page.locator("main").getByText("★★★ in").filter({ visible: true });
  await player.open();
  await resize(page, [320, 454]);
  await pickLevel(player, level);
  await expect(player.prompt).toBeVisible();
  await expect(target).toHaveCount(1);
  await player.press(level.keys[0]);
  await expect(player.prompt).toBeHidden();
  await expect(target).toHaveCount(1);
});

test("a puzzle's stars outlast a reload halfway, and go with an export", async ({
  player,
  elsewhere,
}) => {
  const place = CAMPAIGN.findIndex(({ text }) => text.includes("speed: manual"));
  const [first, ...rest] = CAMPAIGN[place].keys;
  await player.open();
  await pickLevel(player, CAMPAIGN[place]);
  await player.press(first, "z", first);
  await player.reload();
  await player.press(...rest);
  await expect(player.card).toContainText("You matched par");
  await elsewhere.open();
  await elsewhere.import(await player.export());
  await elsewhere.menu("levels");
  await elsewhere.page.locator("#world-cellar").click();
  await expect(elsewhere.dialog.locator(".stop i")).toHaveText("★★★");
  await elsewhere.press("Escape");
  await elsewhere.menu("records");
  await expect(elsewhere.dialog.locator("summary").last()).toContainText(
    `${CAMPAIGN[place].name}Best ${rest.length + 1} steps`,
  );
});

test("a puzzle refuses a crash, says when no move is left, and undoes for free", async ({
  player,
  page,
}) => {
  await openLevel(player, CORNER);
  await expect(page.locator("#setup")).toHaveText("<b>Corner</b>");
  await expect(player.prompt).toContainText("Can be done in 3 steps");
  await player.press("up", "right", "down", "down", "down", "down");
  expect(await player.state()).toMatchObject({ steps: 4, outcome: null });
  await expect(player.card).toContainText("No move left");
  await player.click("Undo", player.card);
  await player.press("Backspace");
  await page.locator("#undo").click();
  await player.press("right", "down");
  await expect(player.card).toContainText("Done in 3 steps");
  await expect(player.card).toContainText("★★★");
});

test("a hint says how far to undo, then the way, and earns one star", async ({ player }) => {
  await openLevel(player, CORNER);
  await player.press("right", "down", "down", "down", "h");
  await expect(player.notices).toContainText("Undo 2 steps. This try is now practice.");
  await player.press("z", "z");
  await player.click("Hint");
  await expect(player.notices).toContainText("Next step: Right");
  await player.press("right");
  await expect(player.card).toContainText(/★☆☆.*with help/);
  await expect(player.page.locator("#announcer")).toContainText("One star, with help");
  await player.click("Again");
  await expect(player.standing).toBeEmpty();
  await expect(player.prompt).toContainText("Can be done in 3 steps");
});

for (const language of ["en", "ru"]) {
  test(`a hint can be read in a window of any size, in ${language}`, async ({ player, page }) => {
    await player.open();
    await player.open(`?lang=${language}#level=${await player.levelCode(CORNER)}`);
    for (const size of SIZES) {
      await resize(page, size);
      await player.press("r", "right", "down", "down", "down", "h");
      await expect(page.locator("[data-topic=hint]"), size.join("×")).toBeVisible();
      expect(await page.evaluate(misfits), size.join("×")).toEqual([]);
    }
  });
}

// A gamepad's buttons are read together, once a frame.
for (const [command, code] of [
  ["restart", "KeyR"],
  ["step", "ArrowRight"],
]) {
  test(`a hint is dropped when a ${command} comes in the same instant`, async ({
    player,
    page,
  }) => {
    await openLevel(player, CORNER);
    await player.press("right");
    await page.evaluate((second) => {
      for (const code of ["KeyH", second]) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { code, bubbles: true }));
      }
    }, code);
    await expect(player.notices).not.toContainText("Next step");
    await expect(player.standing).toBeEmpty();
  });
}

test("Back leaves a level for the player's own game, and a level's run can be raced", async ({
  player,
  page,
}) => {
  await player.open("?size=9&seed=1");
  const mine = await player.state();
  await player.menu("records");
  await page
    .locator("#link")
    .fill(`Try this: <https://example.org/#level=${await player.levelCode(CORNER)}>.`);
  await player.press("Enter");
  await expect(page.locator("#setup")).toHaveText("<b>Corner</b>");
  await player.press("right", "right", "down");
  const link = await player.replay();
  await page.goBack();
  await expect.poll(() => player.state()).toEqual(mine);
  await player.open(`#replay=${link}`);
  await page.getByRole("button", { name: /^Race/ }).first().click();
  expect(await player.status()).toMatchObject({ phase: "ready", lead: 0, puzzle: true });
});

test("a tied race of a puzzle leaves the board in view, and can be sent back at every size", async ({
  player,
  page,
}) => {
  await openLevel(player, `nudge: Go right.\n${CORNER}`);
  await player.press("right", "right", "down");
  await player.open(`#replay=${await player.replay()}`);
  await page.getByRole("button", { name: /^Race/ }).first().click();
  await expect(page.locator("#against")).toHaveText("to beat: 3 steps");
  await expect(page.locator("#next-title")).toBeEmpty();
  await player.press("right", "right", "down");
  await player.wait(1000, 1);
  await expect(player.card).toContainText("Both finished in 3 steps");
  await expect(player.card).not.toContainText("Hint");
  for (const size of [...SIZES, [640, 360]]) {
    await resize(page, size);
    await expect(page.locator("main"), String(size)).toHaveClass(/docked/);
    await expect(player.card.getByText("Send it back"), String(size)).toBeVisible();
    expect(await page.evaluate(misfits), String(size)).toEqual([]);
  }
});

test("a level's link that was cut short says so", async ({ player }) => {
  await player.open();
  await player.open(`#level=${(await player.levelCode(CORNER)).slice(0, -3)}`);
  await expect(player.notices).toContainText("level’s link was cut short");
});

test("over a level, the rules form is about the player's own game", async ({ player, page }) => {
  await player.open("?size=12&seed=1");
  await player.menu("levels");
  await player.dialog.locator(".primary").click();
  await player.wait(1000, 1);
  await player.rulesForm();
  await page.locator("[name=modes][value=drift]").check();
  await expect(page.locator("#setup")).toHaveText("Classic · 12×12 · Drift");
});

test("opening a level reads that level alone, once the campaign is known", async ({
  player,
  page,
}) => {
  await player.open();
  await player.menu("levels");
  await page.locator("#world-temple").click();
  await page.locator(".stop").last().focus();
  await page.evaluate(() => {
    const Game = probe.game.constructor;
    const { fromLevel } = Game;
    window.levelsRead = 0;
    Game.fromLevel = (text) => {
      levelsRead++;
      return fromLevel(text);
    };
  });
  await player.press("Enter");
  await expect(page.locator("body")).toContainText(/40.*The pyramid/);
  expect(await page.evaluate(() => levelsRead)).toBe(1);
});

test("a duel's goal stands before both scores", async ({ player, page }) => {
  await player.open();
  await pickLevel(player, CAMPAIGN[24]);
  const goal = page.locator("#goal");
  await expect(goal).toHaveText("Goal: 11 apples");
  expect((await goal.boundingBox()).x).toBeLessThan((await page.locator("#tally").boundingBox()).x);
  for (const size of SIZES) {
    await resize(page, size);
    expect(await page.evaluate(misfits), String(size)).toEqual([]);
  }
});

test("a duel names its rival, and a win has stars and the time to beat", async ({
  player,
  page,
}) => {
  const map = ".@..............\n################\n######........@.";
  await openLevel(player, `speed: 2\napples: 0\ntime: 8\nrival: medium\nshape: L\n\n${map}`);
  await expect(page.locator("#tally")).toContainText("Captain Coil");
  await player.press("right");
  await player.wait(8000);
  await expect(player.card).toContainText("Won with 0:03.5 left");
  await expect(page.locator("#clock")).toHaveText("0:03.5");
  await expect(player.card).toContainText("Win with 0:04.0 left for ★★★");
});
