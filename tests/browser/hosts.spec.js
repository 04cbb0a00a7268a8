import { Player } from "./support/player.js";
import { expect, test } from "./support/test.js";

test("theme= and lang= hold for the visit, and are not stored", async ({ player, page }) => {
  await player.open("?size=9&theme=Neon&lang=ru");
  await player.press("m", "r");
  await player.reload();
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "neon");
  expect(JSON.parse((await player.stored())["snake.settings"])).toEqual({
    muted: true,
    version: 1,
  });
  await player.open("?theme=nonsense&lang=nonsense");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "classic");
});

test("Settings show what theme= and lang= have come to", async ({ player, page }) => {
  await player.open("?theme=nonsense&lang=zh-TW");
  await page.locator("[data-menu=settings]").click();
  await expect(page.locator("#language")).toHaveValue("zh-Hant");
  await expect(player.dialog.locator("select").nth(1)).toHaveJSProperty("selectedIndex", 0);
});

for (const [query, count] of [
  ["&embed=1", 1],
  ["", 0],
]) {
  test(`a frame with “${query}” sends ${count} messages`, async ({ page, site }) => {
    const body = `<iframe src="./?seed=1${query}" width="240" height="280"></iframe>
      <script>messages = []; onmessage = ({ data }) => messages.push(data)</script>`;
    await page.route("**/host", (route) => route.fulfill({ contentType: "text/html", body }));
    await Player.at(page, site.url);
    await page.goto(`${site.url}host`);
    const frame = page.frames()[1];
    await frame.waitForSelector('[data-phase="ready"]');
    await frame.locator("#game").press("ArrowUp");
    await frame.evaluate(() => probe.run(3000));
    // Messages arrive in order, so this one comes after any of the game's.
    await frame.evaluate(() => parent.postMessage("last", "*"));
    await expect.poll(() => page.evaluate(() => messages.at(-1))).toBe("last");
    const results = await page.evaluate(() => messages.slice(0, -1));
    expect(results).toMatchObject(
      Array(count).fill({ type: "snake.result", outcome: "wall", steps: 11 }),
    );
    if (count) {
      await expect(frame.locator("nav")).toBeHidden();
      await expect(frame.locator("#game")).toBeInViewport({ ratio: 1 });
      await expect(frame.locator("#card .primary")).toBeInViewport({ ratio: 1 });
    }
  });
}
