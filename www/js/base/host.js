// The address's keys for sites that host the game: `theme`, `lang` and `embed`.

import { languageOf } from "./languages.js";

const query = new URLSearchParams(location.search.toLowerCase());

/** A key's value, without any spaces or punctuation that were pasted with it. @param {string} key */
function readKey(key) {
  return query.get(key)?.match(/[a-z0-9-]+/)?.[0];
}

const [theme, lang, embed] = ["theme", "lang", "embed"].map(readKey);

export const isEmbedded = embed === "1";

/**
 * Settings that hold for this visit, and are not stored.
 * @type {{ theme?: string, light?: string, language?: string }}
 */
export const visitSettings = {
  ...(theme && (theme === "day" || theme === "night" ? { light: theme } : { theme })),
  ...(lang && { language: languageOf(lang) ?? "" }),
};

/**
 * Adds this visit's keys to an address, so that a reload keeps them.
 * @param {string} address As in `?size=9` or `#puzzle`.
 */
export function withHostKeys(address) {
  const [gameQuery, hash] = address.split("#");
  const keys = Object.entries({ theme, lang, embed }).filter(([, value]) => value);
  const search = [gameQuery.slice(1), ...keys.map((key) => key.join("="))]
    .filter(Boolean)
    .join("&");
  return (search && `?${search}`) + (hash ? `#${hash}` : "");
}
