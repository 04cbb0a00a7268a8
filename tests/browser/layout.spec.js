import { CAMPAIGN, finishLevel, pickLevel } from "./support/campaign.js";
import { misfits } from "./support/misfits.js";
import { PUZZLE, resize, SIZES, tourScreens } from "./support/screens.js";
import { expect, FROZEN_LINKS, PHONE, test } from "./support/test.js";

const DESKTOP = [1280, 720];

const fillOf = (button) => button.evaluate((node) => getComputedStyle(node).backgroundColor);

/** These have the longest and widest hint that a level may have, which can only be scrolled to. */
const MAY_SCROLL = ["a puzzle", "a test of a draft"];

/** Runs in the page, and lists what breaks the rule at both sizes of text. */
async function measure(mustFit) {
  const { style } = document.documentElement;
  // Painting would only cost time.
  style.opacity = 0;
  const broken = [];
  for (const text of style.fontSize === "200%" ? ["200%", "100%"] : ["100%", "200%"]) {
    style.fontSize = text;
    await probe.resized();
    const found = misfits();
    const scrolls = document.documentElement.scrollHeight > innerHeight;
    if (mustFit && text === "100%" && scrolls) found.push("the page scrolls");
    if (found.length) broken.push(`${text}: ${found.join("; ")}`);
  }
  return broken;
}

for (const [locale, pad, hasTouch, sizes] of [
  ["en", false, false, SIZES],
  ["en", true, true, SIZES],
  ["ru", false, true, SIZES],
  ["ru", true, true, SIZES],
  ["zh-TW", true, true, [SIZES[0], SIZES[3]]],
]) {
  test.describe(`in ${locale}, ${pad ? "with" : "without"} the pad`, () => {
    test.use({ locale, hasTouch });

    test("every screen keeps the layout rule at every size", async ({ player, page }) => {
      test.setTimeout(900_000);
      await page.addInitScript(`window.misfits = ${misfits}`);
      await player.store({ "snake.settings": JSON.stringify({ version: 1, pad }) });
      const broken = [];
      await tourScreens(player, async (screen) => {
        // The tour presses keys, which would put Boost away.
        if (hasTouch) await page.dispatchEvent("body", "pointerdown", { pointerType: "touch" });
        for (const [width, height] of sizes) {
          await page.setViewportSize({ width, height });
          const found = await page.evaluate(measure, !MAY_SCROLL.includes(screen));
          broken.push(...found.map((fault) => `${screen}, ${width}×${height}, ${fault}`));
        }
      });
      expect(broken).toEqual([]);
    });
  });
}

for (const [fault, id, style] of [
  [/overlaps/, "rank", "translate: 0 -100px"],
  [/is cut/, "enlarge", "min-width: 0; max-width: 44px; white-space: nowrap"],
  [/out of reach/, "scores", "translate: 0 -400px"],
  [/too small/, "enlarge", "min-height: 0"],
  [/covers a head/, "prompt", "top: 0; height: 100vh"],
]) {
  test(`the layout rule can fail with ${fault}`, async ({ player, page }) => {
    await player.open("?seed=1");
    await page.locator(`#${id}`).evaluate((node, style) => {
      node.style.cssText += style;
    }, style);
    expect(String(await page.evaluate(misfits))).toMatch(fault);
  });
}

for (const size of [[320, 454], [390, 720], [568, 320], DESKTOP]) {
  test(`CSS alone lays out the first screen at ${size.join("×")}`, async ({ player, page }) => {
    const boxes = () =>
      page
        .locator("h1, #board, nav")
        .evaluateAll((parts) =>
          parts.map((part) => Object.values(part.getBoundingClientRect().toJSON()).map(Math.round)),
        );
    await page.setViewportSize({ width: size[0], height: size[1] });
    await player.open("?seed=1");
    const started = await boxes();
    await page.route("**/main.js*", (route) => route.fulfill({ contentType: "text/javascript" }));
    await page.reload();
    expect([await player.phase(), await boxes()]).toEqual(["loading", started]);
  });
}

for (const language of ["en", "ru"]) {
  test(`an embedded match fits 240×280, in ${language}`, async ({ player, page }) => {
    await page.setViewportSize({ width: 240, height: 280 });
    await page.addInitScript(`window.misfits = ${misfits}`);
    const faults = () => page.evaluate(() => [...misfits(), document.documentElement.scrollHeight]);
    for (const people of [2, 3, 4]) {
      await player.open(`?embed=1&lang=${language}&players=${people}&seed=1`);
      await expect(page.locator("#tally canvas")).toHaveCount(people);
      expect(await faults(), `${people} getting ready`).toEqual([280]);
      await player.setOff(people, "w");
      await player.crash();
      expect(await faults(), `${people} after a round`).toEqual([280]);
    }
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const size of [
    [320, 454],
    [568, 260],
  ]) {
    test(`the board stays put in play at ${size.join("×")}`, async ({ player, page }) => {
      await player.open("?preset=neon&size=12&apples=2&seed=1");
      await resize(page, size);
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
  await player.open("?seed=1");
  await resize(page, DESKTOP);
  await expect(page.locator("#game")).toHaveAttribute("width", "400");
  await player.press("up");
  await player.click("Pause P");
  expect(await player.phase()).toBe("paused");
  await player.click("Larger");
  await expect
    .poll(() => page.locator("#game").evaluate(({ width }) => width))
    .toBeGreaterThan(550);
  expect(await page.evaluate(misfits)).toEqual([]);
  await player.click("Smaller");
  await expect(page.locator("#game")).toHaveAttribute("width", "400");
});

test("a level's hint leaves its walls in view where there is room", async ({ player, page }) => {
  await player.open();
  await resize(page, DESKTOP);
  await pickLevel(player, CAMPAIGN[0]);
  const [board, hint] = [
    await page.locator("#game").boundingBox(),
    await player.prompt.boundingBox(),
  ];
  expect(hint.x).toBeGreaterThan(board.x + board.width);
});

test.describe("in Russian", () => {
  test.use({ locale: "ru" });

  test("a small phone shows the name over a level, and the whole board after a win", async ({
    player,
    page,
  }) => {
    await player.open();
    await resize(page, [320, 454]);
    for (const level of [CAMPAIGN[0], CAMPAIGN[10]]) {
      await pickLevel(player, level);
      await expect(page.locator("h1")).toHaveCSS("opacity", "1");
      await finishLevel(player, level);
      const board = await page.locator("#game").boundingBox();
      expect((await player.card.boundingBox()).y).toBeGreaterThan(board.y + board.height);
      expect(await page.evaluate(misfits)).toEqual([]);
    }
    await pickLevel(player, CAMPAIGN[9]);
    await expect(page.locator("h1")).toHaveCSS("opacity", "0");
  });

  test("a replay's buttons have words, and keep their places in one row", async ({
    player,
    page,
  }) => {
    await player.open(`#replay=${FROZEN_LINKS[0].link}`);
    await resize(page, [320, 454]);
    await player.click("Смотреть");
    const buttons = page.locator("#player button");
    const boxes = async () => Promise.all((await buttons.all()).map((each) => each.boundingBox()));
    await expect(buttons).toHaveText(["Шаг назад", "Пауза", "Шаг вперёд", "Гонка"]);
    const playing = await boxes();
    expect(new Set(playing.map(({ y }) => y)).size).toBe(1);
    await player.click("Пауза");
    expect(await boxes()).toEqual(playing);
  });

  test("a level's runs fit the Records menu at every width", async ({ player, page }) => {
    await player.open();
    await player.open(`#level=${await player.levelCode(PUZZLE)}`);
    await player.press("right", "right", "down");
    await player.menu("records");
    await expect(page.locator(".runs button")).toHaveCount(2);
    for (let width = 320; width <= 480; width += 10) {
      await resize(page, [width, 454]);
      expect(await page.evaluate(misfits), `${width} wide`).toEqual([]);
      await resize(page, [2 * width - 40, 454], "200%");
      expect(await page.evaluate(misfits), `${2 * width - 40} wide at 200%`).toEqual([]);
    }
  });
});

for (const forcedColors of ["none", "active"]) {
  test(`pressing a switch moves nothing, with forced colours ${forcedColors}`, async ({
    player,
    page,
  }) => {
    await page.emulateMedia({ forcedColors });
    await page.setViewportSize({ width: 480, height: 320 });
    await player.open("?modes=shed&seed=1");
    await player.press("o");
    for (const id of ["#fast-forward", "#overlay"]) {
      const button = page.locator(id);
      const [box, fill] = [await button.boundingBox(), await fillOf(button)];
      await button.dispatchEvent("click");
      expect(await button.boundingBox()).toEqual(box);
      expect(await fillOf(button)).not.toBe(fill);
      expect(await page.evaluate(misfits)).toEqual([]);
    }
  });
}

test("the daily puzzle's card stays while paused, unless it would cover Resume", async ({
  player,
  page,
}) => {
  await player.open("?seed=1");
  await resize(page, DESKTOP);
  await player.press("up", "p");
  await player.wait(1000, 1);
  await expect(page.locator("#daily-card canvas")).toBeVisible();
  await page.locator("#daily-card p").evaluate((line) => line.append(" A long streak.".repeat(8)));
  await expect(page.locator("#daily-card")).toBeHidden();
  expect(await page.evaluate(misfits)).toEqual([]);
});

test("a side card's button holds a long word in large text", async ({ player, page }) => {
  await player.open("?seed=1");
  await resize(page, DESKTOP, "200%");
  await player.wait(1000, 1);
  await expect(page.locator("#level-card canvas")).toBeVisible();
  await page.locator("#play-level").evaluate((button) => button.replaceChildren("Продолжить"));
  await expect(page.locator("#play-level")).toBeVisible();
  expect(await page.evaluate(misfits)).toEqual([]);
});
