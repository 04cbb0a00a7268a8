// Prints the page's figures. docs/performance.md says how each is measured.
// Arguments pick figures by name.

import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { findBrowser, QUIET_CHROMIUM } from "../support/browsers.js";
import { serve } from "../support/server.js";
import { download } from "./download.js";
import { memory } from "./memory.js";
import { autosave, records } from "./records.js";
import { frames, mainThread, replay } from "./speed.js";
import { idle, response, steadiness } from "./timing.js";
import { visits } from "./visits.js";

const FIGURES = {
  visits,
  download,
  response,
  frames,
  mainThread,
  idle,
  steadiness,
  replay,
  records,
  autosave,
  memory,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(FIGURES);
if (!chosen.every((name) => name in FIGURES)) {
  console.error(`The figures are: ${Object.keys(FIGURES).join(", ")}`);
  process.exit(1);
}

const site = await serve();
const browser = await chromium.launch({
  executablePath: findBrowser("chromium"),
  args: QUIET_CHROMIUM,
});
console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}\n`);
console.log("| Figure | Measured | Bar |\n|---|---|---|");
for (const name of chosen) {
  const context = await browser.newContext({ serviceWorkers: "block", locale: "en" });
  for (const row of await FIGURES[name](await context.newPage(), site)) {
    console.log(`| ${row.join(" | ")} |`);
  }
  await context.close();
}
await browser.close();
site.stop();
