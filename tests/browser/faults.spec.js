import { expect, test } from "./support/test.js";

for (const [name, answer] of [
  ["is missing", (route) => route.fulfill({ status: 404 })],
  ["is cut off", (route) => route.abort()],
  ["is a web page", (route) => route.fulfill({ contentType: "text/html", body: "<p>Log in" })],
]) {
  test(`if the wasm ${name}, the page says why and what to do`, async ({ page, site }) => {
    await page.route("**/*.wasm", answer);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
    await expect(page.getByRole("alert")).toContainText("Error");
    await page.unrouteAll();
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(page.locator("body")).toHaveAttribute("data-phase", "ready");
  });
}

test("without WebAssembly, the page says that it needs it", async ({ page, site }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
});

test("if a script is missing, the page's own words say so", async ({ page, site, mishaps }) => {
  await page.route("**/snake.js", (route) => route.abort());
  await page.goto(site.url);
  await expect(page.locator("body")).toHaveAttribute("data-phase", "fault");
  await expect(page.getByRole("alert")).toContainText("has not started");
  await expect.poll(() => mishaps.splice(0).length).toBe(1);
});

test("if the menus cannot load, the game goes on", async ({ player, page }) => {
  await player.open();
  await page.route("**/menus-*.js", (route) => route.abort());
  await player.click("Games");
  await expect(player.notices).toContainText("could not be loaded");
  await player.press("up");
  expect(await player.phase()).toBe("running");
});

test("a panic is reported, and the saved game is still there", async ({
  player,
  page,
  mishaps,
}) => {
  await player.open("?seed=1");
  await player.eat(2);
  await player.press("k");
  const saved = await player.replay();

  // A new game asks for a seed, and Rust panics if there is no entropy.
  await page.evaluate(() => {
    crypto.getRandomValues = () => {
      throw new Error("no entropy");
    };
    history.pushState(null, "", "?size=9");
    dispatchEvent(new PopStateEvent("popstate"));
  });
  await expect(page.getByRole("alert")).toContainText("through a fault of ours");
  expect(mishaps.splice(0).join()).toContain("unreachable");
  await player.press("up", "r");
  expect(await player.phase()).toBe("fault");

  await player.open();
  expect(await player.replay()).toBe(saved);
});

test("a panic stops a running game, and a new game keeps the address's language", async ({
  player,
  page,
  mishaps,
}) => {
  await player.open("?seed=1&lang=ru");
  await player.press("up");
  await page.evaluate(() => reportError(new WebAssembly.RuntimeError("unreachable")));
  await player.wait(5000);
  expect(await player.phase()).toBe("fault");
  mishaps.splice(0);

  await page.getByRole("alert").getByRole("button").last().click();
  await expect(page.locator("body")).toHaveAttribute("data-phase", "ready");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
});

test.describe("a slow load", () => {
  test.use({ locale: "ru-RU" });

  test("shows that it is loading, and no fault", async ({ page, site }) => {
    site.holdBack("/snake_bg.wasm");
    await page.goto(`${site.url}?seed=1`, { waitUntil: "commit" });
    await expect(page.locator("#loading")).toContainText("Загрузка");
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.currentTime = 10_000;
    });
    await expect(page.locator("#loading")).toBeVisible();
    await expect(page.locator("#fault")).toBeHidden();
  });
});
