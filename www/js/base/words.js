// The player's language.

import { languageOf, pickLanguage } from "./languages.js";

/** @typedef {Record<string, string | Partial<Record<Intl.LDMLPluralRule, string>>>} Words */

export const DAY_MS = 86_400_000;

/** @type {Words} */
const words = {};
/** The files of a language that are in use. */
let parts = new Set(["play", "level", "race"]);
/** Never read back from `<html lang>`, which a page translator rewrites. */
let language = "en";
/** The one last asked for, which may still be on its way. */
let wanted = "";
/** The browser's own tag where it fits the language, so that dates are in the region's order. */
let locale = "en";
/** @type {Intl.NumberFormat} */
let numbers;
/** @type {Intl.NumberFormat} */
let seconds;
/** @type {Intl.PluralRules} */
let plurals;

/** @param {string} from A language. @param {string[]} names @returns {Promise<Words[]>} */
function fetchParts(from, names) {
  return Promise.all(
    names.map(async (name) => (await import(`../locales/${from}/${name}.js`)).default),
  );
}

/**
 * Loads words that play does not need. They follow any later change of language.
 * @param {string[]} names Files in a language's folder, such as "menus". @returns {Promise<void>}
 */
export async function loadWordsFor(...names) {
  const from = language;
  const fetched = await fetchParts(from, names);
  if (from !== language) {
    return loadWordsFor(...names);
  }
  Object.assign(words, ...fetched);
  parts = new Set([...parts, ...names]);
}

/** @param {string} name A file in a language's folder. */
export function hasWordsFor(name) {
  return parts.has(name);
}

/**
 * @param {string} chosen A language, or nothing for the browser's.
 * @returns {Promise<string>} The choice that took effect, which is a later one if there was any.
 */
export async function loadWords(chosen) {
  wanted = chosen;
  const next = pickLanguage(chosen);
  // All at once, since one language's words do not fit another's plural rules.
  const fetched = await fetchParts(next, [...parts]);
  if (fetched.length < parts.size || chosen !== wanted) {
    return loadWords(wanted);
  }
  Object.assign(words, ...fetched);
  language = next;
  locale = navigator.languages.find((tag) => languageOf(tag) === language) ?? language;
  numbers = new Intl.NumberFormat(locale);
  seconds = new Intl.NumberFormat(locale, { minimumIntegerDigits: 2, minimumFractionDigits: 1 });
  plurals = new Intl.PluralRules(locale);
  document.documentElement.lang = language;
  document.title = t("name");
  for (const node of document.querySelectorAll("[data-text]")) {
    node.textContent = t(node.getAttribute("data-text") ?? "");
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.setAttribute("aria-label", t(node.getAttribute("data-label") ?? ""));
  }
  return chosen;
}

/**
 * The words for a key, with each `{name}` filled in. `count` picks the plural form.
 * @param {string} key @param {Record<string, unknown>} values
 */
export function t(key, values = {}) {
  const entry = words[key];
  const text = typeof entry === "object" ? entry[plurals.select(Number(values.count))] : entry;
  if (text === undefined) {
    throw new Error(`no words for ${key}`);
  }
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    const value = values[name];
    return typeof value === "number" ? formatNumber(value) : String(value);
  });
}

/**
 * For words whose English is kept elsewhere, as a level's name is in its file.
 * @param {string} key @param {string} english
 */
export function tOr(key, english) {
  return language === "en" || english === "" ? english : t(key);
}

/** @param {number} number */
export function formatNumber(number) {
  return numbers.format(number);
}

/** @param {number} ms @param {Intl.DateTimeFormatOptions} options */
export function formatDate(ms, options = { dateStyle: "medium", timeStyle: "short" }) {
  return new Date(ms).toLocaleString(locale, options);
}

/** @param {number} day UTC days since 1970. */
export function formatDay(day) {
  return formatDate(day * DAY_MS, { dateStyle: "medium", timeZone: "UTC" });
}

/** To the tenth of a second that has been reached, as on a stopwatch. @param {number} ms */
export function formatDuration(ms) {
  const tenths = Math.floor(ms / 100);
  return `${formatNumber(Math.floor(tenths / 600))}:${seconds.format((tenths % 600) / 10)}`;
}

/**
 * Words an error that has a code. Any other is a fault of ours, and is thrown on.
 * @param {unknown} error
 */
export function explain(error) {
  const details = { .../** @type {Record<string, unknown>} */ (error) };
  if (typeof details.code !== "string") {
    throw error;
  }
  const cause = t(`error.${details.code}`, details);
  return details.line ? t("error.line", { line: details.line, cause }) : cause;
}

/**
 * Leaves out those that are empty, and adds no full stop to one that has its own ending.
 * @param {(string | false | null | undefined)[]} sentences
 */
export function joinSentences(sentences) {
  return sentences.filter(Boolean).map(String).reduce(addSentence, "");
}

/** @param {string} text @param {string} sentence */
function addSentence(text, sentence) {
  // A Chinese mark has its space built in.
  const gap = /(^|[。？！])$/.test(text) ? "" : /[.?!…]$/.test(text) ? " " : t("sentence.gap");
  return text + gap + sentence;
}
