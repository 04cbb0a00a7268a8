import axe from "axe-core";
import { tourScreens } from "./support/screens.js";
import { expect, FROZEN_LINKS, test } from "./support/test.js";

/** The rules whose verdict can differ from one set of colours to another. */
const VISUAL_RULES = ["color-contrast", "link-in-text-block", "target-size"];

async function violations(page, runOnly) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    // Over a picture, axe gives no verdict on contrast.
    document.getElementById("scenery")?.remove();
    await probe.resized();
    probe.useRealTimeouts(true);
    const rules = { "target-size": { enabled: true } };
    const found = await window.axe.run({ runOnly, rules, resultTypes: ["violations"] });
    probe.useRealTimeouts(false);
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
  }, runOnly);
}

test("axe finds nothing on any screen, in dark, light or high contrast", async ({
  player,
  page,
}) => {
  test.slow();
  await tourScreens(player, async (screen) => {
    for (const [colorScheme, contrast, runOnly] of [
      ["light", "more", VISUAL_RULES],
      ["dark", "no-preference", VISUAL_RULES],
      ["light", "no-preference"],
    ]) {
      await page.emulateMedia({ colorScheme, contrast });
      const where = `${screen}, ${colorScheme}, contrast: ${contrast}`;
      expect.soft(await violations(page, runOnly), where).toEqual([]);
    }
  });
});

test("axe sees pale words", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => document.getElementById("title").style.setProperty("color", "#354"));
  expect(await violations(page, VISUAL_RULES)).toEqual(["color-contrast: #title"]);
});

test("axe finds nothing on the page for a failed load", async ({ player, page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await player.open();
  expect(await violations(page)).toEqual([]);
});

test("every menu opens, is crossed and closes by keyboard", async ({ player, page }) => {
  await player.open();
  for (const menu of await page.locator("nav button").all()) {
    await menu.focus();
    await player.press("Enter");
    await expect(player.dialog).toBeVisible();
    await player.press("Tab");
    await expect(player.dialog.locator(":focus")).toHaveCSS("outline-style", "solid");
    await player.press("Escape");
    await expect(player.dialog).toHaveCount(0);
  }
  await player.press("up");
  await player.crash();
  await player.press("Tab", "Enter");
  expect(await player.phase()).toBe("ready");
});

test("scores, titles and the result are announced, without chatter", async ({ player, page }) => {
  await player.open("?size=10&apples=10&seed=1");
  await page.evaluate(() => {
    const announcer = document.getElementById("announcer");
    window.said = [];
    new MutationObserver(() => said.push(announcer.textContent)).observe(announcer, {
      childList: true,
    });
  });
  await player.eat(10);
  await player.crash();
  const said = await page.evaluate(() => said);
  expect(said[0]).toBe("Score: 1");
  expect(said).toContain("Score: 10. New title: Forager");
  expect(said.at(-1)).toMatch(/^New best: \d+\. You (hit the wall|bit your tail)/);
  expect(said.length).toBeLessThan(6);
});

test("a manual game can be played unseen", async ({ player, page }) => {
  const announcer = page.locator("#announcer");
  await player.open("?speed=manual&seed=1");
  await expect(announcer).toContainText("Apple: 5 left, 5 up. Right: 9 free, then wall");
  await player.press(...Array(5).fill("up"), ...Array(4).fill("left"));
  await expect(announcer).toContainText("Apple: 1 left. Left: 6 free, then wall");
  await player.press("left");
  await expect(announcer).toContainText("Score: 1");
});

test("with gravity, a fall is spoken before and after it", async ({ player, page }) => {
  const announcer = page.locator("#announcer");
  await player.open();
  const code = await player.levelCode("gravity: on\nshape: L\n.@...E\n##....\n......\n###...");
  await player.open(`#level=${code}`);
  await player.press("right");
  await expect(announcer).toContainText("Right: 3 free, then wall, one step and you fall 2 down");
  await player.press("right");
  await expect(announcer).toContainText("You fell 2 down");
  await expect(announcer).toContainText("Down: 1 free, then the drop off the board");
  await expect(announcer).toContainText("one step and you fall off the board");
});

test("a refused move, a resume and each rewind are spoken", async ({ player, page }) => {
  const announcer = page.locator("#announcer");
  await player.open("?speed=manual&seed=1");
  await expect(announcer).toContainText("Left: you cannot turn back. Apple: 5 left");
  await player.press("up", "down");
  await expect(announcer).toContainText("You cannot go that way. Apple");
  await player.press("p", "Enter");
  await expect(announcer).toContainText("Resumed. Apple");

  await player.open("?size=50&seed=1");
  await player.press("up");
  await player.crash();
  for (const step of [/Rewound to \d steps?/, /Rewound to 0 steps/]) {
    await player.click("Rewind");
    await expect(announcer).toContainText(step);
  }
});

test("the survey is spoken again when a menu closes", async ({ player, page }) => {
  await player.open("?speed=manual&seed=1");
  await player.menu("game");
  await page.locator("#announcer").evaluate((node) => node.replaceChildren());
  await player.press("Escape");
  await expect(page.locator("#announcer")).toContainText("Apple: 5 left, 5 up");
});

test("reduced motion leaves out particles, and starts no replay", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.open("?seed=1");
  await player.press("up");
  await player.steps(60);
  await player.wait(150);
  const picture = await player.picture();
  await player.wait(1000);
  expect(await player.picture()).toBe(picture);
  await player.open(`#replay=${FROZEN_LINKS[0].link}&against=${FROZEN_LINKS[0].link}`);
  expect(await player.phase()).toBe("paused");
});

test("the page follows the system's light or dark setting", async ({ player, page }) => {
  await player.open();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 71, 47)");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(11, 26, 40)");
});
