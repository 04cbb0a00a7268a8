// Hands the player a file.

import { make } from "../base/dom.js";

/** @param {string} name @param {string} text @param {string} type */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  // Safari reads the file only once its own prompt is answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
