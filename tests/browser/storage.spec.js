import { expect, frozen, test } from "./support/test.js";

async function scoreOne(player, rules = "") {
  await player.open(`?seed=1&${rules}`);
  await player.eat(1);
  await player.crash();
}

/** Fills the real quota, to the last character. */
function fillStorage() {
  for (let [size, key] = [1 << 22, 0]; size >= 1; ) {
    try {
      localStorage.setItem(key++, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test("with site data blocked, the game plays and says so once", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  await player.open("?seed=1");
  await expect(player.notices.locator("p")).toHaveText([/nothing can be saved/]);
  await player.click("Close");
  await player.eat(1);
  await player.press("k", "r");
  await expect(player.best).toHaveText("1");
  await expect(player.notices).not.toContainText(/saved/i);
});

test("with no room at all, the game plays on and says so", async ({ player, page }) => {
  await player.open();
  await page.evaluate(fillStorage);
  await scoreOne(player);
  await expect(player.notices.locator("p")).toHaveText([/blocked or full/]);
  await expect(player.best).toHaveText("1");
});

test("a choice that finds no room outlasts the next choice", async ({ player, page }) => {
  await player.store({ "snake.settings": '{"theme":"go","version":1}' });
  await player.open();
  await page.evaluate(fillStorage);
  await player.menu("settings");
  await page.getByLabel("Theme").selectOption("contrast");
  await page.locator("#setting-muted").check();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "contrast");
});

test("when room runs out, replays go before any score does", async ({ player, page }) => {
  const runs = async () => (await player.records()).flatMap((table) => table.top);
  await player.open();
  await player.import(JSON.stringify({ ...JSON.parse(frozen("export.json")), saves: [] }));
  const before = await runs();
  await page.evaluate(fillStorage);
  await scoreOne(player, "size=9");
  await expect(player.notices).toContainText("old replays were dropped");

  const after = await runs();
  const scores = (list) => list.map(({ score }) => score).sort();
  const replays = (list) => list.filter(({ replay }) => replay).length;
  expect(scores(after)).toEqual(scores([...before, { score: 1 }]));
  expect(replays(after)).toBeLessThan(replays(before));
});

for (const key of ["snake.setup.", "snake.settings"]) {
  for (const [kind, text] of [
    ["damaged", '{"version":1,"set'],
    ["from a newer version", '{"version":2}'],
  ]) {
    test(`${key} that is ${kind} is set aside, and never overwritten`, async ({ player }) => {
      await player.store({ [key]: text });
      await player.open();
      await expect(player.notices).toContainText(kind);
      await scoreOne(player);
      await player.press("m");
      await player.reload();
      await expect(player.best).toHaveText("1");
      await expect(player.notices).toBeEmpty();
      expect((await player.stored())[key]).toBe(text);
    });
  }
}

test("an import into full storage says what was not kept", async ({ player, page }) => {
  await player.open("?seed=1");
  await page.evaluate(fillStorage);
  await player.eat(2);
  expect(await player.import(frozen("export.json"))).toMatch(/not keep.*scores.*2 saved games/);
  const { saves } = JSON.parse(await player.export());
  expect(saves.map(({ record }) => record)).toContain(await player.replay());
});

test("the browser is asked to keep a best only at rest, and Records says if it will", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
    navigator.storage.persisted = async () => window.asked > 0 && !window.refuses;
  });
  await player.open("?seed=1");
  await player.eat(1);
  expect(await page.evaluate(() => asked)).toBe(0);
  await player.crash();
  await player.wait(3000);
  expect(await page.evaluate(() => asked)).toBe(1);
  await player.menu("records");
  await expect(player.dialog).toContainText("Your progress is safe");
  await player.press("Escape");
  await page.evaluate(() => Object.assign(window, { refuses: true }).asked);
  await player.menu("records");
  await expect(player.dialog).toContainText("may clear your progress");
  await expect(player.dialog.locator(".primary")).toHaveText("Export");
});

test("a tab follows when another clears storage", async ({ player, otherTab }) => {
  await scoreOne(player);
  await player.press("r");
  await expect(player.best).toHaveText("1");
  await otherTab.open();
  await otherTab.page.evaluate(() => localStorage.clear());
  await expect(player.best).toHaveText("0");
});
