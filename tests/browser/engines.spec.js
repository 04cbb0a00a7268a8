// The main flows, in Firefox and in WebKit. A flow added to the list runs in both.

import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { alteredBuild } from "./support/builds.js";
import { ENGINES, withHelpers } from "./support/drivers/index.js";
import { installInstruments } from "./support/instruments.js";
import { Player, TODAY } from "./support/player.js";
import { ROOT, serve } from "./support/server.js";
import { FROZEN_LINKS } from "./support/test.js";

/** A worker takes control only once it has every file. Firefox may never report the next state. */
function untilKeptOffline(page) {
  const isControlled = () => page.evaluate(() => navigator.serviceWorker.controller !== null);
  return expect.poll(isControlled, { timeout: 60_000, intervals: [50] }).toBe(true);
}

const FLOWS = {
  async "play, save, resume, crash and keep the best"({ player, page }) {
    await player.open("?seed=1");
    const ready = await player.picture();
    await player.eat(2);
    expect(await player.picture()).not.toBe(ready);
    await player.press("k");
    const saved = await player.state();
    await player.open();
    expect(await player.state()).toEqual(saved);
    await player.press("Enter");
    await player.crash();
    await page.shows("#card", "New best: 2");
    await player.reload();
    await page.shows("#best", "2");
  },

  async "Back to a page left earlier resumes the later game"({ player, page, site }) {
    await player.open("?seed=1");
    await player.eat(1);
    await player.press("p");
    await page.evaluate(() => void Object.assign(window, { isFirstVisit: true }));
    await page.goto(`${site.url}icons/icon.svg`);
    await player.open("?seed=1");
    await player.eat(3);
    await player.press("p");
    const later = await player.state();

    await page.back();
    await page.waitForSelector("svg:root");
    await page.back();
    await page.shows("#score", "3");
    // The page is the very one that was left, and not a fresh load.
    expect(await page.evaluate(() => window.isFirstVisit)).toBe(true);
    await player.press("Enter", "p");
    await player.reload();
    expect(await player.state()).toEqual(later);
  },

  async "watch a link, and race it"({ player, page }) {
    const [{ link, scores }] = FROZEN_LINKS;
    await player.open(`#replay=${link}.`);
    await page.click("#card button:nth-child(2)");
    await page.fill("#rate", "64");
    await player.wait(2000);
    await page.shows("#score", String(scores[0]));
    await page.click("#race");
    await player.press("up");
    await player.crash();
    await page.shows("#card", `You lost, 0 to ${scores[0]}`);
  },

  async "every menu, and an import"({ player, page }) {
    await player.open();
    for (const [menu, words] of [
      ["game", "Classic"],
      ["daily", "25"],
      ["settings", "Volume"],
      ["records", "No games yet"],
    ]) {
      await player.press("Escape");
      await player.wait(1000);
      await page.click(`[data-menu="${menu}"]`);
      await page.shows("dialog", words);
    }
    await page.upload("[type=file]", join(ROOT, "tests/frozen/export.json"));
    await page.shows("dialog", "Imported");
  },

  async "draw a level offline, win its test and come back"({ player, page, site }) {
    await player.open();
    await untilKeptOffline(page);
    site.stop();
    await player.reload();
    for (const control of ["[data-menu=levels]", "#make", "[data-brush=apple]", "#map"]) {
      await page.waitForSelector(control);
      await player.wait(1000);
      await page.click(control);
    }
    await page.shows("#editor-status", "Nobody has finished");
    await page.click("#test");
    await page.waitForSelector("#edit");
    await player.press("right", "right", "right");
    await page.back();
    await page.shows("#editor-status", "Solved in 3 steps");
    await player.reload();
    await page.shows("#editor-status", "Solved in 3 steps");
  },

  async "the autopilot wins offline"({ player, page, site }) {
    await player.open();
    await untilKeptOffline(page);
    site.stop();
    await player.open("?size=8&seed=1");
    await player.press("o", "f");
    await player.wait(2000);
    expect((await player.state()).outcome).toBe("won");
  },

  async "snake.html plays from a file"({ player, page }) {
    await page.goto(pathToFileURL(join(ROOT, "target/package/snake.html")).href);
    await page.waitForSelector('[data-phase="ready"]');
    await page.evaluate(installInstruments, { date: TODAY });
    await player.press("up");
    await player.wait(3000);
    await page.shows("#card", "the wall");
  },
};

/** Kept where it outlasts a reload. */
function noteErrors() {
  const note = ({ message, reason }) => sessionStorage.setItem("error", message ?? reason);
  addEventListener("error", note);
  addEventListener("unhandledrejection", note);
}

for (const [engine, launch] of Object.entries(ENGINES)) {
  test.describe(engine, () => {
    // One worker, and so one browser, for all the flows.
    test.describe.configure({ mode: "default" });
    let page;
    let folder;
    let site;

    test.beforeAll(async () => {
      // WebDriver cannot run a script ahead of the page's, so the page brings it along.
      folder = alteredBuild(mkdtempSync(join(tmpdir(), "snake-")), {
        "js/main.js": `(${installInstruments})({ date: ${TODAY} }); (${noteErrors})();`,
      });
      page = withHelpers(await launch());
    });
    test.afterAll(async () => {
      rmSync(folder, { recursive: true });
      await page?.close();
    });
    test.afterEach(async () => {
      site.stop();
      expect(await page.evaluate(() => sessionStorage.getItem("error"))).toBeNull();
    });

    for (const [name, flow] of Object.entries(FLOWS)) {
      test(name, async () => {
        // A new port is a new origin, with empty storage.
        site = await serve(folder);
        await flow({ player: new Player(page, site.url), page, site });
      });
    }
  });
}
