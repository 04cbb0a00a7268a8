// A card beside the board: a picture, two lines and a button. Its frame and button are in index.html.

import { element } from "../base/dom.js";
import { onSettings } from "../storage/settings.js";

/** @import { Play } from "../game/play.js" */
/** @typedef {{ picture: HTMLElement, caption: string, heading: string, label: string }} SideCard */

/** The width and height of a card's picture, in CSS pixels. */
export const SIDE_PICTURE = 178;
/** Long enough for the board to be drawn first. */
const DELAY_MS = 50;

/**
 * Keeps a card up to date while it has room and the game rests. On a small phone, `describe` is never
 * called, so whatever it imports is never loaded.
 * @param {Play} play @param {string} id @param {() => Promise<SideCard>} describe
 */
export function showSideCard(play, id, describe) {
  const card = element(id);
  let isStale = true;
  let timer = 0;

  async function fill() {
    if (
      !isStale ||
      !card.offsetWidth ||
      play.status.phase === "running" ||
      play.isAwayFromOwnGame
    ) {
      return;
    }
    isStale = false;
    const { picture, caption, heading, label } = await describe();
    for (const [place, content] of [picture, caption, heading, label].entries()) {
      card.children[place].replaceChildren(content);
    }
  }

  function fillSoon() {
    clearTimeout(timer);
    // The game plays as well without the card. Its button says so if it cannot load either.
    timer = setTimeout(() => fill().catch(() => {}), DELAY_MS);
  }

  function renew() {
    isStale = true;
    fillSoon();
  }

  play.on("open", renew);
  play.on("change", () => isStale && play.status.phase !== "running" && fillSoon());
  onSettings(renew);
  // A tab that is looked at again may have slept through midnight.
  addEventListener("focus", renew);
  // An import or a change of the system's light leaves no other trace.
  document.addEventListener("close", renew, { capture: true });
  new MutationObserver(renew).observe(document.documentElement, {
    attributeFilter: ["data-light"],
  });
  new ResizeObserver(fillSoon).observe(card);
}
