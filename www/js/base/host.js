// What the address asks for beside a game: a look and a language for this visit, and embedding.

const asked = new URLSearchParams(location.search.toLowerCase());
/** @param {string} name */
const word = (name) => asked.get(name)?.match(/[a-z0-9-]+/)?.[0];
const [theme, lang, embed] = ["theme", "lang", "embed"].map(word);

export const isEmbedded = embed === "1";

/** Settings that hold for this visit, and are not stored. @type {{ theme?: string, light?: string, language?: string }} */
export const visitSettings = {
  ...(theme && (theme === "day" || theme === "night" ? { light: theme } : { theme })),
  ...(lang && { language: lang }),
};

/** An address that asks for the same as this visit's did. @param {string} address */
export function withHostKeys(address) {
  const [query, hash] = address.split("#");
  const keys = Object.entries({ theme, lang, embed }).filter(([, value]) => value);
  const search = [query.slice(1), ...keys.map((key) => key.join("="))].filter(Boolean).join("&");
  return (search && `?${search}`) + (hash ? `#${hash}` : "");
}
