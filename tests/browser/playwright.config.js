import { defineConfig } from "@playwright/test";
import { findBrowser, QUIET_CHROMIUM } from "./support/browsers.js";

/** No test needs an imitation of a graphics card, or a sound device. */
const FRUGAL = ["--disable-gpu", "--disable-software-rasterizer", "--disable-audio-output"];

export default defineConfig({
  testMatch: "*.spec.js",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: true,
  reporter: "dot",
  // These only bound a hang. No test measures real time.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: {
      executablePath: findBrowser("chromium"),
      args: [...QUIET_CHROMIUM, ...FRUGAL],
    },
    viewport: { width: 900, height: 760 },
    locale: "en-GB",
    timezoneId: "UTC",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    actionTimeout: 15_000,
  },
});
