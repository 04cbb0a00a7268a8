// The languages that the game speaks, and which of them a player gets.

export const LANGUAGES = {
  en: "English",
  ru: "Русский",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};

/** @param {string} tag @returns {string | undefined} */
export function languageOf(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return [language, `${language}-${script}`].find((name) => name in LANGUAGES);
  } catch {
    // Some systems report tags such as en-US@posix.
    return undefined;
  }
}

/** @param {string} chosen A language, or nothing for the browser's. */
export function pickLanguage(chosen) {
  return [chosen, ...navigator.languages].map(languageOf).find(Boolean) ?? "en";
}
