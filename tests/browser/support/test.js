// Playwright's `test`, with the release build served and a player at the page.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { Player } from "./player.js";
import { ROOT, serve } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  site: [
    async ({ browserName: _ }, use) => {
      const site = await serve();
      await use(site);
      site.stop();
    },
    { scope: "worker" },
  ],

  /** A test that expects an uncaught error takes it off this list. */
  mishaps: [
    async ({ context }, use) => {
      const mishaps = [];
      context.on("weberror", (error) => mishaps.push(error.error().stack));
      context.on("dialog", (dialog) => mishaps.push(`a native ${dialog.type()}`));
      context.on("console", (line) => {
        if (line.text().includes("Content Security Policy")) mishaps.push(line.text());
      });
      context.on("request", (request) => {
        if (!/^(http:\/\/127\.0\.0\.1:|file:|data:|blob:)/.test(request.url())) {
          mishaps.push(`a request for ${request.url()}`);
        }
      });
      await use(mishaps);
      expect(mishaps).toEqual([]);
    },
    { auto: true },
  ],

  player: async ({ page, site }, use) => use(await Player.at(page, site.url)),

  /** The same person, in another tab. */
  otherTab: async ({ context, site }, use) =>
    use(await Player.at(await context.newPage(), site.url)),

  /** The same person, in a browser with storage of its own. */
  elsewhere: async ({ browser, site }, use) => {
    const context = await browser.newContext();
    await use(await Player.at(await context.newPage(), site.url));
    await context.close();
  },
});

export function frozen(name) {
  return readFileSync(join(ROOT, "tests/frozen", name), "utf8");
}

export const FROZEN_LINKS = JSON.parse(frozen("links.json"));
