import { expect, FROZEN_LINKS, PHONE, test } from "./support/test.js";

/** Notes the real audio contexts that are made, and how loud each note is. */
function listenIn() {
  window.heard = { contexts: [], peaks: [] };
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
  };
  AudioParam.prototype.linearRampToValueAtTime = (peak) => heard.peaks.push(peak);
  // Playwright's own calls into the page would count as gestures.
  const userActivation = { hasBeenActive: false };
  Object.defineProperty(navigator, "userActivation", { value: userActivation });
  addEventListener("keydown", () => Object.assign(userActivation, { hasBeenActive: true }));
}

async function peaksOfNextApple(player) {
  const [{ score }] = (await player.state()).snakes;
  await player.eat(score + 1);
  return player.page.evaluate(() => heard.peaks.splice(0));
}

async function wakeAudio(player) {
  await player.press("x");
  await expect.poll(() => player.page.evaluate(() => heard.contexts[0].state)).toBe("running");
}

test.beforeEach(({ page }) => page.addInitScript(listenIn));

test("nothing sounds before the first gesture", async ({ player, page }) => {
  // A reply plays by itself.
  await player.open(`#replay=${FROZEN_LINKS[0].link}&against=${FROZEN_LINKS[0].link}`);
  await player.wait(10_000);
  await expect(player.score).not.toHaveText("0");
  expect(await page.evaluate(() => heard)).toEqual({ contexts: [], peaks: [] });
});

test("an apple makes a gentle sound, which M mutes", async ({ player }) => {
  await player.open("?seed=1");
  await wakeAudio(player);
  const peaks = await peaksOfNextApple(player);
  expect(peaks).toHaveLength(2);
  expect(Math.max(...peaks)).toBeLessThan(0.15);
  await player.press("m");
  expect(await peaksOfNextApple(player)).toEqual([]);
});

test("the volume is remembered", async ({ player, page }) => {
  await player.open("?seed=1");
  await player.menu("settings");
  await page.getByLabel("Volume").fill("2");
  await player.reload();
  await wakeAudio(player);
  expect((await peaksOfNextApple(player))[0]).toBeCloseTo(0.01);
});

test.describe("on a phone that gives no sound before a tap", () => {
  test.use(PHONE);

  test("a missed sound invites one, and play goes on", async ({ player, page }) => {
    await page.addInitScript(() => {
      addEventListener("touchend", () =>
        Object.assign(navigator.userActivation, { hasBeenActive: true }),
      );
    });
    await player.open("?seed=1");
    await page.evaluate(() => {
      while (probe.game.state().snakes[0].score === 0) {
        document.querySelector(`[data-steer=${probe.game.suggest()}]`).click();
        probe.run(125);
      }
    });
    await expect(player.notices).toContainText("Tap anywhere for sound");
    await page.locator("#game").tap();
    await expect(player.notices).toBeEmpty();
    expect(await player.phase()).toBe("running");
  });
});
