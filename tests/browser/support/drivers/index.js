// The browsers that Playwright cannot drive as the system has them. Each is launched as one tab with
// `goto`, `reload`, `back`, `url`, `evaluate`, `keyboard.press`, `click`, `upload` and `close`. That is
// enough for a `Player`, short of its locators.

import { expect } from "@playwright/test";
import { launchFirefox } from "./firefox.js";
import { launchWebKit } from "./webkit.js";

export const ENGINES = { Firefox: launchFirefox, WebKit: launchWebKit };

/** Adds what can be done the same way in any of them. */
export function withHelpers(tab) {
  const text = (selector) =>
    tab.evaluate((selector) => document.querySelector(selector)?.textContent ?? null, selector);
  const poll = (selector) =>
    expect.poll(() => text(selector).catch(() => null), { message: selector, intervals: [25] });
  return {
    ...tab,
    waitForSelector: (selector) => poll(selector).not.toBeNull(),
    shows: (selector, words) => poll(selector).toContain(words),
    /** Gives a list or a field a value. */
    fill: (selector, value) =>
      tab.evaluate(
        ([selector, value]) => {
          const field = Object.assign(document.querySelector(selector), { value });
          for (const type of ["input", "change"]) {
            field.dispatchEvent(new Event(type, { bubbles: true }));
          }
        },
        [selector, value],
      ),
  };
}
