// A stock Firefox, through Puppeteer.

import puppeteer from "puppeteer-core";
import { findBrowser } from "../browsers.js";

export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findBrowser("firefox"),
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    back: () => page.evaluate(() => void setTimeout(() => history.back())),
    url: () => page.url(),
    evaluate: (act, argument) => page.evaluate(act, argument),
    keyboard: page.keyboard,
    click: (selector) => page.click(selector),
    upload: async (selector, path) => (await page.$(selector)).uploadFile(path),
    close: () => browser.close(),
  };
}
