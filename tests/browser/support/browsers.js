// Finds the system's browsers. As a command, prints one's path, or fails if there is none.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const NAMES = {
  // The shell starts a page in half the time of the whole browser.
  chromium: [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "Chromium",
    "Google Chrome",
  ],
  firefox: ["firefox", "firefox-esr"],
  webkit: ["WebKitWebDriver", "safaridriver"],
  xvfb: ["xvfb-run"],
};
const MAC_APPS = ["Chromium", "Google Chrome", "Firefox"];

/** Keeps Chromium from calling home. */
export const QUIET_CHROMIUM = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

export function findBrowser(browser) {
  const apps = MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS`);
  const folders = [...process.env.PATH.split(delimiter), ...apps];
  const usual = NAMES[browser].flatMap((name) => folders.map((folder) => join(folder, name)));
  const chosen = process.env[browser.toUpperCase()];
  const path = (chosen ? [chosen] : usual).find(existsSync);
  if (!path) {
    throw new Error(`${browser} is not installed`);
  }
  return path;
}

/** What runs WebKit's driver. It has no headless mode, so on Linux it gets a screen of its own. */
export function webkitCommand() {
  const screen = process.platform === "linux" ? [findBrowser("xvfb"), "--auto-servernum"] : [];
  return [...screen, findBrowser("webkit")];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  try {
    const browser = process.argv[2];
    console.log(browser === "webkit" ? webkitCommand().join(" ") : findBrowser(browser));
  } catch {
    process.exit(1);
  }
}
