import { misfits } from "./support/misfits.js";
import { resize, tourScreens } from "./support/screens.js";
import { expect, PHONE, test } from "./support/test.js";

const DESKTOP = [1280, 720];
const SIZES = [
  [320, 454],
  [375, 553],
  [480, 320],
  [568, 260],
  [568, 320],
  [640, 280],
  [962, 601],
  DESKTOP,
];

/** Painting each size would only cost time. */
function prepare() {
  document.documentElement.style.opacity = 0;
}

/** These have the longest and widest hint that a level may have, which can only be scrolled to. */
const MAY_SCROLL = ["a puzzle", "a test of a draft"];

const scrolls = () => document.documentElement.scrollHeight > innerHeight;

for (const [locale, pad, hasTouch, sizes] of [
  ["en", false, false, SIZES],
  ["en", true, true, SIZES],
  ["ru", false, true, SIZES],
  ["ru", true, true, SIZES],
  ["zh-TW", true, true, SIZES.slice(0, 1)],
]) {
  test.describe(`in ${locale}, ${pad ? "with" : "without"} the pad`, () => {
    test.use({ locale, hasTouch });

    test("every screen keeps the layout rule at every size", async ({ player, page }) => {
      test.setTimeout(900_000);
      await player.store({ "snake.settings": JSON.stringify({ version: 1, pad }) });
      const broken = [];
      await tourScreens(player, async (screen) => {
        await page.evaluate(prepare);
        // The tour presses keys, which would put Boost away.
        if (hasTouch) await page.dispatchEvent("body", "pointerdown", { pointerType: "touch" });
        for (const size of sizes) {
          for (const text of ["200%", "100%"]) {
            await resize(page, size, text);
            const found = await page.evaluate(misfits);
            const mustFit = text === "100%" && !MAY_SCROLL.includes(screen);
            if (mustFit && (await page.evaluate(scrolls))) found.push("the page scrolls");
            if (found.length)
              broken.push(`${screen}, ${size.join("×")}, ${text}: ${found.join("; ")}`);
          }
        }
      });
      expect(broken).toEqual([]);
    });
  });
}

for (const [fault, id, style] of [
  [/overlaps/, "rank", "translate: 0 30px"],
  [/is cut/, "thumb-pause", "min-width: 0; max-width: 44px; white-space: nowrap"],
  [/out of reach/, "scores", "translate: 0 -400px"],
  [/too small/, "enlarge", "min-height: 0"],
  [/covers a head/, "prompt", "top: 0; height: 100vh"],
]) {
  test(`the layout rule can fail with ${fault}`, async ({ player, page }) => {
    await player.open("?seed=1");
    await page.locator(`#${id}`).evaluate((node, style) => Object.assign(node, { style }), style);
    expect(String(await page.evaluate(misfits))).toMatch(fault);
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const size of [
    [320, 454],
    [568, 260],
  ]) {
    test(`the board stays put in play at ${size.join("×")}`, async ({ player, page }) => {
      await resize(page, size);
      await player.open("?preset=neon&size=12&apples=2&seed=1");
      const board = () => page.locator("#game").boundingBox();
      await player.eat(10);
      const first = await board();
      await player.press("m");
      expect(await board()).toEqual(first);
      await player.eat(110);
      expect(await board()).toEqual(first);
      await player.press("p", "Enter");
      expect(await board()).toEqual(first);
    });
  }
});

test("a desktop names the pause key, and one press enlarges the board", async ({
  player,
  page,
}) => {
  await resize(page, DESKTOP);
  await player.open("?seed=1");
  await expect(page.locator("#game")).toHaveAttribute("width", "400");
  await player.press("up");
  await player.click("Pause P");
  expect(await player.phase()).toBe("paused");
  await player.click("Enlarge the board");
  await expect(page.locator("#game")).toHaveAttribute("width", "704");
  expect(await page.evaluate(misfits)).toEqual([]);
  await player.click("Enlarge the board");
  await expect(page.locator("#game")).toHaveAttribute("width", "400");
});
