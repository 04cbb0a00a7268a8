import { pathToFileURL } from "node:url";
import { misfits } from "./support/misfits.js";
import { Player, TODAY } from "./support/player.js";
import { PUZZLE_DAY, solve } from "./support/puzzles.js";
import { DIST, serve } from "./support/server.js";
import { expect, PHONE, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("today's puzzle is solved from the first screen, shared and watched", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  const player = await Player.at(page, site.url, PUZZLE_DAY);
  await player.open();
  await player.click("Solve it");
  await expect(page.locator("#setup")).toHaveText("Today’s puzzle · Thursday");
  await expect(page).toHaveURL(/#puzzle$/);
  await solve(player, "2026-12-31", 0, 5);
  await player.reload();
  const par = await solve(player, "2026-12-31", 5);
  await expect(player.card).toContainText(`Solved in ${par} ★★★`);
  await expect(player.card).toContainText("1 day in a row · Next in 12 h");
  await expect(player.card.getByRole("img", { name: "Thursday, 3 stars" })).toBeVisible();
  await expect(page.locator("[data-menu=daily]")).not.toHaveClass("due");

  await player.click("Share");
  await expect(player.toast).toContainText("Result copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    `🐍 Snake puzzle #4\n★★★ ${par} steps\n${site.url}#puzzle=2026-12-31`,
  );

  await player.click("Shortest way");
  await expect(player.standing).toHaveText("Replay");
  await player.wait(20_000, 10);
  await expect(player.prompt).toContainText(`It can be done in ${par}`);
  await page.goBack();
  await expect(player.card).toContainText("Solved in");
});

test("a missed day is played from the calendar, and is marked late", async ({ page, site }) => {
  const player = await Player.at(page, site.url, PUZZLE_DAY);
  await player.open();
  await player.menu("daily");
  await player.dialog.getByText("Past puzzles").click();
  await player.click("28 Dec 2026");
  await expect(page).toHaveURL(/#puzzle=2026-12-28$/);
  await solve(player, "2026-12-28");
  await expect(player.card).toContainText("late");
  await expect(player.card).not.toContainText("in a row");
  await player.menu("daily");
  await expect(player.dialog.getByRole("button", { name: "Monday, 3 stars, late" })).toBeVisible();
});

for (const [name, date, address, answer, message] of [
  ["a wrong clock", TODAY, "#puzzle", undefined, "Check its clock"],
  ["a day to come", PUZZLE_DAY, "#puzzle=2027-01-02", undefined, "has not come yet"],
  ["a month that fails", PUZZLE_DAY, "#puzzle", { status: 503 }, "could not be loaded"],
  ["a damaged month", PUZZLE_DAY, "#puzzle", { body: "2026-12-31 LAIEAg" }, "is damaged"],
]) {
  test(`${name} gets a message, and leaves a game to play`, async ({ page, site }) => {
    if (answer) await page.route("**/puzzles/*", (route) => route.fulfill(answer));
    const player = await Player.at(page, site.url, date);
    await player.open(address);
    await expect(player.notices).toContainText(message);
    expect([await player.phase(), page.url()]).toEqual(["ready", site.url + address]);
  });
}

test("a result that another tab has cleared offers no replay to share", async ({
  page,
  site,
  otherTab,
}) => {
  const player = await Player.at(page, site.url, PUZZLE_DAY);
  await player.open("#puzzle=2026-12-28");
  await solve(player, "2026-12-28");
  await expect(player.card).toContainText("Solved in");
  await otherTab.open();
  await otherTab.page.evaluate(() => localStorage.clear());
  await expect(player.card.getByRole("button")).toHaveText(["Again"]);
});

test("snake.html has every month in it", async ({ page }) => {
  const url = pathToFileURL(`${DIST}/snake.html`).href;
  await Player.at(page, url, Date.UTC(2027, 0, 20, 12));
  await page.goto(`${url}#puzzle=2027-01-05`);
  await expect(page.locator("#setup")).toHaveText("Puzzle of 5 Jan 2027 · Tuesday");
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a month that was never opened plays offline", async ({ page }) => {
    const site = await serve();
    const player = await Player.at(page, site.url, PUZZLE_DAY);
    await player.open();
    await expect
      .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
      .toBe("activated");
    site.stop();
    await player.open("#puzzle=2027-01-01");
    await expect(page.locator("#setup")).toHaveText("Puzzle of 1 Jan 2027 · Friday");
  });
});

test("a puzzle whose title is too long for a name is copied, without its solution", async ({
  page,
  site,
}) => {
  const player = await Player.at(page, site.url, PUZZLE_DAY);
  await player.open("?lang=ru#puzzle=2026-12-28");
  await expect(page.locator("#setup")).toContainText("Понедельник");
  await page.locator("[data-menu=levels]").click();
  await page.locator("#copy").click();
  await expect(page.locator("#level-name")).toHaveValue(/^Головоломка за 28/);
  await page.locator("#edit-text").click();
  await expect(page.locator("#level-text")).not.toHaveValue(/solution/);
});

test("a link to a puzzle shows no other game while the puzzle loads", async ({ page, site }) => {
  const player = await Player.at(page, site.url, PUZZLE_DAY);
  const month = new Promise((resolve) => page.route("**/puzzles/*", resolve));
  await page.goto(`${site.url}#puzzle`);
  const request = await month;
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  expect(await player.phase()).toBe("loading");
  await request.continue();
  await expect(page.locator("#setup")).toHaveText("Today’s puzzle · Thursday");
});

test("a month that is slow says that it is loading", async ({ page, site }) => {
  const player = await Player.at(page, site.url, PUZZLE_DAY);
  await player.open();
  await player.menu("daily");
  const month = new Promise((resolve) => page.route("**/puzzles/*", resolve));
  await player.click("Monday, not solved");
  await player.wait(500);
  await expect(player.notices).toContainText("Loading the puzzle");
  await (await month).continue();
  await expect(page.locator("#setup")).toContainText("Monday");
  await expect(player.notices).toBeEmpty();
});

for (const [width, height] of [
  [320, 454],
  [454, 320],
  [568, 270],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("a missed day with stars to gain is shared and tried again", async ({ page, site }) => {
      const player = await Player.at(page, site.url, PUZZLE_DAY);
      await player.open("?lang=ru#puzzle=2026-12-28");
      await player.press("h");
      await expect(player.notices).toContainText("Следующий шаг");
      await solve(player, "2026-12-28");
      await player.wait(1000);
      const buttons = player.card.getByRole("button");
      const places = () =>
        buttons.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
      await expect(buttons.last()).toHaveText("Решение");
      const before = await places();
      await player.click("Поделиться");
      await expect(player.toast).toContainText("скопирован");
      expect(await places()).toEqual(before);
      expect(await page.evaluate(misfits)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
      await player.wait(1000);
      await player.click("Ещё раз");
      await expect(player.toast).toBeEmpty();
      expect(await player.phase()).toBe("ready");
    });
  });
}

test.describe("in the smallest embed", () => {
  test.use({ ...PHONE, viewport: { width: 240, height: 280 } });

  test("a finger can undo a step, and start again from the result", async ({ page, site }) => {
    await page.addInitScript(`window.misfits = ${misfits}`);
    const faults = () => page.evaluate(() => [...misfits(), document.documentElement.scrollHeight]);
    const player = await Player.at(page, site.url, PUZZLE_DAY);
    await player.open("?embed=1&lang=ru#puzzle=2026-12-28");
    await expect(player.prompt).toContainText("Съешьте все яблоки");
    expect(await faults()).toEqual([280]);
    await solve(player, "2026-12-28", 0, 2);
    await page.locator("#undo").tap();
    expect((await player.state()).steps).toBe(1);
    await solve(player, "2026-12-28", 1);
    await expect(player.card).toContainText("Решено");
    expect(await faults()).toEqual([280]);
    await page.locator("#retry").tap();
    expect(await player.phase()).toBe("ready");
  });
});
