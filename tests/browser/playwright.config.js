import { defineConfig } from "@playwright/test";
import { findBrowser, QUIET_CHROMIUM } from "./support/browsers.js";

export default defineConfig({
  testMatch: "*.spec.js",
  fullyParallel: true,
  forbidOnly: true,
  reporter: "dot",
  // These only bound a hang. No test measures real time.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    launchOptions: { executablePath: findBrowser("chromium"), args: QUIET_CHROMIUM },
    viewport: { width: 900, height: 760 },
    locale: "en-GB",
    timezoneId: "UTC",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    actionTimeout: 15_000,
  },
});
