import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** One file of a language's words. */
export async function loadWords(language, part) {
  // Node would not take a file outside a package for a module.
  const source = readFileSync(join(ROOT, `www/js/locales/${language}/${part}.js`), "base64");
  return (await import(`data:text/javascript;base64,${source}`)).default;
}
