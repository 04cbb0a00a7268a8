import { Player, TODAY } from "./support/player.js";
import { expect, frozen, test } from "./support/test.js";

const DAY = 86_400_000;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** The clock moves on and no timer fires, as when a computer has slept. */
function sleepUntil(player, time) {
  return player.page.evaluate((time) => {
    const [now, slept] = [Date.now, time - Date.now()];
    Date.now = () => now() + slept;
  }, Date.parse(time));
}

async function takeSteps(player) {
  await player.press("right");
  await player.steps(2);
  await player.press("p");
}

async function playDaily(player) {
  await player.open();
  await player.menu("daily");
  await player.click("Play today’s game");
  await player.eat(1);
  await player.press("r");
}

for (const [timezoneId, evening, morning, nextNight, date] of [
  // The clocks go back, so that the second day has 25 hours.
  [
    "America/Los_Angeles",
    "2026-10-31T23:50-07:00",
    "2026-11-01T00:10-07:00",
    "2026-11-01T23:50-08:00",
    "1 Nov 2026",
  ],
  // They go forward, so that it has 23.
  [
    "Pacific/Auckland",
    "2026-09-26T23:50+12:00",
    "2026-09-27T00:10+12:00",
    "2026-09-27T23:50+13:00",
    "27 Sept 2026",
  ],
  [
    "Asia/Kolkata",
    "2026-12-24T23:50+05:30",
    "2026-12-25T00:10+05:30",
    "2026-12-25T23:50+05:30",
    "25 Dec 2026",
  ],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });

    test("the day turns at the player's midnight, under an open dialog", async ({ page, site }) => {
      const player = await Player.at(page, site.url, Date.parse(evening));
      await playDaily(player);
      await player.menu("daily");
      await sleepUntil(player, morning);
      await player.click("Play today’s game");
      await expect(page.locator("#setup")).toHaveText(`Daily · ${date}`);
      await takeSteps(player);
      await sleepUntil(player, nextNight);
      await player.menu("daily");
      await expect(player.dialog).toContainText(date);
      await expect(player.dialog).toContainText("Streak: 2 days");
    });
  });
}

test("a daily left waiting past midnight gives way at the first key", async ({ player, page }) => {
  await playDaily(player);
  await sleepUntil(player, "2026-12-26T08:00Z");
  await player.press("right");
  await expect(page.locator("#setup")).toHaveText("Daily · 26 Dec 2026");
  expect(await player.phase()).toBe("ready");
  await expect(page.locator("[data-menu=daily]")).toHaveClass("due");
});

test("a daily that is paused has no best of 0", async ({ player }) => {
  await player.open();
  await player.menu("daily");
  await player.click("Play today’s game");
  await player.eat(1);
  await player.menu("daily");
  await expect(player.dialog).toContainText("Paused at 1");
  await expect(player.dialog).not.toContainText("Today’s best");
});

test("a past day earns a medal in the calendar, and no streak", async ({ player, page }) => {
  await player.open();
  await player.menu("daily");
  await player.dialog.getByText("Past games").click();
  await player.click("17 Dec 2026");
  const bronze = Number(
    (await page.locator("#next-title").textContent()).match(/Bronze at (\d+)/)[1],
  );
  await player.eat(bronze);
  await expect(page.locator("#next-title")).toContainText("Silver at");
  await player.press("r");
  await expect(page.locator("#setup")).toHaveText("Daily · 17 Dec 2026");
  await player.menu("daily");
  await player.dialog.getByText("Past games").click();
  await expect(player.dialog.getByRole("button", { name: "17 Dec 2026, Bronze" })).toBeVisible();
  await expect(player.dialog).toContainText("Streak: 0 days");
});

test("the released export opens with its streak, and on the player's standing", async ({
  page,
  site,
}) => {
  const player = await Player.at(page, site.url, 20_801.5 * DAY);
  await player.open();
  await player.import(frozen("export.json"));
  await player.open("?seed=5");
  await expect(page.locator("#title")).toHaveText("Novice (best: Forager)");
  await player.menu("records");
  await expect(page.locator("#lifetime")).toContainText("Ouroboros");
  await player.press("Escape");
  await player.menu("daily");
  await expect(player.dialog).toContainText("Streak: 3 days");
});

test("the daily keeps a best and a streak, and shares as a line", async ({
  player,
  page,
  context,
  site,
}) => {
  await playDaily(await Player.at(await context.newPage(), site.url, TODAY - DAY));
  await playDaily(player);
  await player.menu("daily");
  await expect(player.dialog).toContainText("Today’s best: 1");
  await expect(player.dialog).toContainText("Streak: 2 days");
  await player.click("Share", player.dialog);
  await expect(player.dialog).toContainText("Link copied");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Snake daily, 25 Dec 2026: scored 1 · Streak: 2 days http:\S+#replay=[\w-]+$/,
  );
});
