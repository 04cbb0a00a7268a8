// The time to playable over a slow connection, in real time.

import { serve } from "../support/server.js";
import { median } from "./median.js";
import { noteWhenPlayable } from "./playable.js";

const ROUNDS = 7;
const BYTES_A_SECOND = 1_600_000 / 8;
const CONNECTION = {
  offline: false,
  latency: 150,
  downloadThroughput: BYTES_A_SECOND,
  uploadThroughput: BYTES_A_SECOND,
};

/** In the page. The board's picture is in the HTML, so it comes with the first content. */
const firstScreenAt = () => performance.getEntriesByName("first-contentful-paint")[0].startTime;

export async function visits(anyPage) {
  const site = await serve();
  site.compresses = true;
  const [shown, first, later] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    const context = await anyPage.context().browser().newContext({ locale: "en" });
    await context.addInitScript(noteWhenPlayable);
    for (const times of [first, later]) {
      const page = await context.newPage();
      const session = await context.newCDPSession(page);
      await session.send("Network.enable");
      await session.send("Network.emulateNetworkConditions", CONNECTION);
      await page.goto(site.url);
      await page.waitForFunction(() => window.playableAt && navigator.serviceWorker.controller);
      times.push(await page.evaluate(() => playableAt));
      if (times === first) shown.push(await page.evaluate(firstScreenAt));
      await page.close();
    }
    await context.close();
  }
  site.stop();
  const seconds = (times) => `${(median(times) / 1000).toFixed(2)} s`;
  return [
    ["First visit, to the first screen", seconds(shown), "0.4 s"],
    ["First visit, to playable", seconds(first), "1.6 s"],
    ["Later visits, to playable", seconds(later), "0.3 s"],
  ];
}
