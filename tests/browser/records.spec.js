import { expect, frozen, test } from "./support/test.js";

const EXPORT = frozen("export.json");
const IMPORTED = /^Imported/;

function reordered(value) {
  if (value === null || typeof value !== "object") return value;
  if (Array.isArray(value)) return value.map(reordered);
  const fields = Object.entries(value).map(([key, field]) => [key, reordered(field)]);
  return Object.fromEntries(fields.reverse());
}

test("Records lists runs with their dates, a chart and replays", async ({ player }) => {
  await player.open("?seed=1");
  for (const apples of [1, 3, 2]) {
    await player.eat(apples);
    await player.press("r");
  }
  await player.menu("records");
  await expect(player.dialog.locator(".setups summary")).toContainText("Best 3 · 3 games · Novice");
  await expect(player.dialog.locator("td b")).toHaveText(["3", "2", "1"]);
  await expect(player.dialog.locator("tbody tr").first()).toContainText("25/12/2026, 12:00");
  await expect(player.dialog.locator(".chart")).toHaveAccessibleName("1, 3, 2");
  await player.click("Watch", player.dialog);
  await player.steps(1000);
  await expect(player.score).toHaveText("3");
});

test("a hundred set-ups stay a short list that can be searched", async ({ player }) => {
  const [table] = JSON.parse(EXPORT).setups;
  const setups = Array.from({ length: 100 }, (_, number) => ({
    ...table,
    rules: `size=${21 + (number % 10)}&speed=${11 + Math.floor(number / 10)}`,
  }));
  await player.open();
  await player.import(JSON.stringify({ version: 1, browser: 1, setups, days: [] }));
  await player.menu("records");
  await expect(player.dialog.locator(".setups summary")).toHaveCount(8);
  await player.dialog.getByRole("searchbox").fill("27x27 13");
  await expect(player.dialog.locator(".setups summary")).toHaveText([/27×27 · Speed 13/]);
});

for (const [name, text] of [
  ["as it was written", EXPORT],
  [
    "as an editor saved it again",
    `\ufeff${JSON.stringify(reordered(JSON.parse(EXPORT)), null, "\t").replaceAll("\n", "\r\n")}`,
  ],
]) {
  test(`the frozen export imports whole, ${name}`, async ({ player }) => {
    await player.open();
    expect(await player.import(text)).toMatch(IMPORTED);
    await player.reload();
    const [before, after] = [JSON.parse(EXPORT), JSON.parse(await player.export())];
    expect([after.setups, after.days]).toMatchObject([before.setups, before.days]);
    expect(after.saves).toEqual(expect.arrayContaining(before.saves));
  });
}

test("an import brings the look, and leaves the device's settings and help alone", async ({
  player,
}) => {
  await player.open();
  const settings = { theme: "go", hints: true, muted: true, pad: true, keys: { pause: "KeyB" } };
  await player.import(JSON.stringify({ ...JSON.parse(EXPORT), settings }));
  expect(JSON.parse((await player.stored())["snake.settings"])).toEqual({
    theme: "go",
    version: 1,
  });
});

test("an empty Records invites a game", async ({ player, page }) => {
  await player.open("?size=9");
  await player.menu("records");
  await expect(player.dialog.locator(".medal")).toHaveCount(0);
  await player.click("Try the first level");
  await expect(page).toHaveURL(/#level=/);
});

test("a sprint's chart shows its times", async ({ player }) => {
  await player.open("?seed=1&goal=2");
  await player.eat(2);
  await player.press("r");
  await player.eat(2);
  await player.menu("records");
  await expect(player.dialog.locator(".chart")).toHaveAccessibleName(/^0:0\d\.\d, 0:0\d\.\d$/);
});

const changed = (fields) => JSON.stringify({ ...JSON.parse(EXPORT), ...fields });

for (const [name, content, message] of [
  ["cut short", EXPORT.slice(0, -20), /damaged/],
  ["someone else's JSON", '{"version":1,"name":"x"}', /not an export/],
  ["whole but for its settings", changed({ settings: { volume: "loud" } }), /damaged/],
  ["over 20 MB", EXPORT.padEnd(20_000_001), /limit of 20 MB/],
]) {
  test(`a file that is ${name} is refused, and changes nothing`, async ({ player }) => {
    await player.open("?seed=1");
    await player.eat(1);
    await player.press("r");
    const before = await player.stored();
    expect(await player.import(content)).toMatch(message);
    expect(await player.stored()).toEqual(before);
    await expect(player.best).toHaveText("1");
  });
}
