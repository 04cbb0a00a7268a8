// The release build puts this in the page itself, with a picture of a newcomer's first board.

import { pickLanguage } from "../base/languages.js";

/** Whether the game will open on Classic, in its own look: nothing is asked for, and nothing kept. */
function isNewcomer() {
  if (location.search || location.hash) {
    return false;
  }
  try {
    return !Object.keys(localStorage).some((key) => key.startsWith("snake."));
  } catch {
    return true;
  }
}

/** @param {Record<string, Record<string, string>>} words Those of `#loading`, by language and key. */
export function showFirstScreen(words) {
  if (isNewcomer()) {
    const language = pickLanguage("");
    document.documentElement.lang = language;
    document.body.classList.add("newcomer");
    for (const line of document.querySelectorAll("#loading [data-text]")) {
      line.textContent = words[language][line.getAttribute("data-text") ?? ""];
    }
  }
}
