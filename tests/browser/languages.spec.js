import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EFFECTS } from "../../www/js/views/sound/effects.js";
import { readCore } from "./support/core.js";
import { ROOT } from "./support/server.js";
import { expect, frozen, test } from "./support/test.js";
import { loadWords } from "./support/words.js";

const LANGUAGES = ["en", "ru", "zh-Hans", "zh-Hant"];
const PARTS = readdirSync(join(ROOT, "www/js/locales/en")).map((file) => file.replace(".js", ""));

/** The English of the campaign's names and hints, which stands in the levels' files. */
function levelWords() {
  const read = (path) => readFileSync(join(ROOT, "www/levels", path), "utf8");
  const entries = JSON.parse(read("index.json")).flatMap((path) =>
    [...read(path).matchAll(/^(name|hint|nudge): (.+)/gm)].map(([, field, text]) => [
      `campaign.${path.match(/\/\d+-(.+)\.txt/)[1]}.${field}`,
      text,
    ]),
  );
  return Object.fromEntries(entries);
}

const forms = (entry) => (typeof entry === "string" ? [entry] : Object.values(entry));
const blanks = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

for (const language of LANGUAGES) {
  test(`${language} has every key, blank and plural form`, async () => {
    const plurals = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    for (const part of PARTS) {
      const inFiles = part === "campaign" && language !== "en" ? levelWords() : {};
      const english = { ...(await loadWords("en", part)), ...inFiles };
      const words = await loadWords(language, part);
      expect(Object.keys(words).sort()).toEqual(Object.keys(english).sort());
      for (const [key, entry] of Object.entries(words)) {
        for (const text of forms(entry)) {
          expect(blanks(text), key).toEqual(blanks(forms(english[key])[0]));
        }
        if (typeof entry === "object") {
          expect(Object.keys(entry).sort(), key).toEqual(plurals.toSorted());
        }
      }
    }
  });
}

/** The keys of the words that the core's names need. Every language has the same keys. */
function wordsNeeded(
  { keys, outcomes, causes, foods, pieces, faults, errors, titles },
  themes,
  colours,
) {
  const presets = keys.find(({ name }) => name === "preset").words;
  const needed = [
    ...outcomes.map((name) => `outcome.${name}`),
    ...causes.map((name) => `you.${name}`),
    ...foods.map((name) => `food.${name}`),
    ...pieces.map((name) => `piece.${name}`),
    ...[...faults, ...errors].map((code) => `error.${code}`),
    ...Array.from({ length: titles }, (_, title) => `title.${title}`),
    ...themes.map((name) => `${presets.includes(name) ? "preset" : "theme"}.${name}`),
    ...colours.map((name) => `outfit.${name}`),
  ];
  for (const { name, words, range } of keys) {
    if (name === "people") {
      needed.push("people", "people.line");
    } else if (name === "rival") {
      needed.push(...words.slice(1).flatMap((word) => [`company.${word}`, `company.${word}.line`]));
    } else {
      needed.push(...words.map((word) => `${name}.${word}`));
      needed.push(...(range && name !== "size" ? [`${name}.count`] : []));
    }
  }
  return needed;
}

test("every name that the core can emit has words, and every food and piece a sound", async ({
  player,
  page,
}) => {
  await player.open();
  const lists = ["vocabulary", "themes", "snakeColours"].map((call) => readCore(page, call));
  const [vocabulary, ...looks] = await Promise.all(lists);
  for (const language of LANGUAGES) {
    const words = Object.assign(
      {},
      ...(await Promise.all(PARTS.map((part) => loadWords(language, part)))),
    );
    expect(wordsNeeded(vocabulary, ...looks).filter((key) => !(key in words))).toEqual([]);
  }
  // No head enters a thorn, so it has no event.
  const pieces = vocabulary.pieces.filter((name) => name !== "thorn");
  const heard = [...vocabulary.foods, ...pieces, ...vocabulary.modeEvents];
  expect(heard.filter((name) => !(name in EFFECTS))).toEqual([]);
});

for (const [locale, language, title] of [
  ["en-US", "en", "Novice"],
  ["fr-FR", "en", "Novice"],
  ["ru-RU", "ru", "Новичок"],
  ["zh-CN", "zh-Hans", "初出茅庐"],
  ["zh-TW", "zh-Hant", "初出茅廬"],
  ["zh-HK", "zh-Hant", "初出茅廬"],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`gets ${language}, errors included, and loads no other`, async ({ player, page }) => {
      const scripts = [];
      page.on("request", (request) => scripts.push(request.url()));
      await player.open("?size=99");
      await expect(page.locator("html")).toHaveAttribute("lang", language);
      await expect(page.locator("#title")).toHaveText(title);
      const error = (await loadWords(language, "play"))["error.rules.value"];
      await expect(player.notices).toContainText(
        error.replace("{key}", "size").replace("{allowed}", "6–50"),
      );
      expect(scripts.filter((url) => /\/(play|menus)-/.test(url))).toHaveLength(1);

      for (const menu of ["game", "daily", "records", "settings"]) {
        await player.menu(menu);
        await expect(player.dialog).not.toContainText(/undefined|[{}]/);
        await player.press("Escape");
      }
      await player.rulesForm();
      await expect(player.dialog).not.toContainText(/undefined|[{}]/);
    });
  });
}

test("the language can be changed, and is remembered", async ({ player, page }) => {
  await player.open("?apples=5");
  await player.menu("settings");
  await page.getByLabel("Language").selectOption("ru");
  await expect(player.dialog).toContainText("Громкость");
  await expect(page.locator("#setup")).toContainText("5 яблок");
  await player.open("?apples=2");
  await expect(page.locator("#setup")).toContainText("2 яблока");
});

test("a language from an import reaches the whole page, and the other tabs", async ({
  player,
  otherTab,
}) => {
  await otherTab.open("?apples=2");
  await player.open("?apples=5");
  const file = { ...JSON.parse(frozen("export.json")), settings: { language: "ru" } };
  expect(await player.import(JSON.stringify(file))).toMatch(/[а-я]/);
  await expect(player.page.locator("#setup")).toContainText("5 яблок");
  await expect(otherTab.page.locator("#setup")).toContainText("2 яблока");
});

test("the language chosen last stands, though an earlier one loads later", async ({
  player,
  page,
}) => {
  await player.open();
  await player.menu("settings");
  const held = new Promise((resolve) => page.route("**/menus-*.js", resolve, { times: 1 }));
  await page.getByLabel("Language").selectOption("ru");
  const late = await held;
  // Each choice rebuilds the dialog once its words have come.
  for (const act of [(list) => list.selectOption("en"), () => late.continue()]) {
    const list = await page.locator("#language").elementHandle();
    await act(list);
    await expect.poll(() => list.evaluate((node) => node.isConnected)).toBe(false);
  }
  await expect(player.dialog).toContainText("Volume");
  await expect(page.locator("#title")).toHaveText("Novice");
});

test("Settings left open in another tab follow a change", async ({ player, otherTab }) => {
  for (const tab of [otherTab, player]) {
    await tab.open();
    await tab.menu("settings");
  }
  await player.page.getByLabel("Language").selectOption("ru");
  await expect(otherTab.page.getByLabel("Язык")).toHaveValue("ru");
});

test("a language is taken whole, or not at all", async ({ player, page }) => {
  await player.store({ "snake.records": frozen("export.json") });
  await player.open();
  await player.menu("settings");
  await page.route("**/menus-*.js", (route) => route.abort());
  await page.getByLabel("Language").selectOption("ru");
  await expect(player.dialog).toContainText("could not be loaded");
  await player.click("Close");
  await player.menu("records");
  await expect(player.dialog).toContainText("3 games");
});

test("menus open after a translator has rewritten the page's language", async ({
  player,
  page,
}) => {
  await player.open();
  await page.evaluate(() => document.documentElement.setAttribute("lang", "de"));
  await player.menu("settings");
  await expect(player.dialog).toContainText("Volume");
});
