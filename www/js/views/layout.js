// Fits the page to the window. The parts take what they need, and the board takes the rest.

import { element } from "../base/dom.js";
import { onSettings, settings } from "../storage/settings.js";
import { clearestTop } from "./card-placement.js";

/** @import { Band } from "./card-placement.js" */
/** @typedef {{ arrangement: string, board: number, headroom: number }} Plan */

/** The board's width in CSS pixels: unless it is enlarged, and the least that can be played on. */
const USUAL_BOARD = 400;
const LEAST_BOARD = 140;
/** Classes of styles/layout.css, and how much a pixel of board is worth in each. */
const ARRANGEMENTS = {
  column: 1,
  winged: 0.9,
  beside: 0.82,
  "column tight": 0.8,
  "winged tight": 0.75,
  "beside tight": 0.68,
};
/** The part of the spare height that goes above. Most stays below, for what may come there. */
const HEADROOM = 0.35;
/** The least room between the page's parts and the side of the window. */
const MARGIN = 8;
/** What must be wide enough for its contents. */
const PARTS =
  "header, #board, #rank, nav, #controls, .notice, .docked :is(#prompt, #card, .buttons)";

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** What the game has begun with. It is kept while it fits, so that the board stays put. @type {Plan | undefined} */
let kept;
/** @type {{ phase: string, bands: Band[] }} */
let scene = { phase: "ready", bands: [] };
let fittedPhase = scene.phase;
let isDue = false;
const changes = new MutationObserver(fit);

export function fitLayout() {
  new ResizeObserver(fitAfresh).observe(element("ruler"));
  changes.observe(main, { subtree: true, childList: true, attributeFilter: ["hidden", "class"] });
  let { large, pad, language } = settings;
  onSettings(() => {
    if (large !== settings.large || pad !== settings.pad || language !== settings.language) {
      ({ large, pad, language } = settings);
      fitAfresh();
    }
  });
}

/** @param {string} phase @param {Band[]} bands What a card or a prompt must leave in view. */
export function setScene(phase, bands) {
  if (JSON.stringify(scene) !== JSON.stringify({ phase, bands })) {
    scene = { phase, bands };
    fitSoon();
  }
}

/** Lets the board change its size and place, as it may between games. */
export function fitAfresh() {
  kept = undefined;
  fitSoon();
}

/** One press changes many things, and the page is fitted once, after them all. */
function fitSoon() {
  isDue = true;
  queueMicrotask(() => isDue && fit());
}

function fit() {
  const { scrollY } = window;
  const { phase } = scene;
  const isKept =
    kept && phase !== "ready" && (fits(kept, "") || (phase === "running" && fits(kept, "hushed")));
  const plan = (isKept && kept) || choosePlan("");
  // What only a pause needs room for does not outlast it.
  kept = (phase === "paused" && kept) || plan;
  const card = [element("card"), element("prompt")].find(({ hidden }) => !hidden);
  if (card && !float(card) && !fits(plan, "docked")) {
    choosePlan("docked", plan.board);
  }
  // Trying out a shorter page has scrolled it.
  if (window.scrollY !== scrollY) {
    scrollTo(0, scrollY);
  }
  // The button that starts the snake may be far below it.
  if (phase === "running" && fittedPhase !== phase && main.matches(".scrolling")) {
    element("board").scrollIntoView();
  }
  fittedPhase = phase;
  isDue = false;
  changes.takeRecords();
}

/** Puts a plan into effect. @param {Plan} plan @param {string} state */
function apply({ arrangement, board, headroom }, state) {
  main.className = `${arrangement} ${state}`;
  main.style.setProperty("--headroom", `${headroom}px`);
  element("game").style.setProperty("--board", `${board}px`);
}

/** Puts a plan into effect, and says by how many pixels it fails. @param {Plan} plan @param {string} state */
function excessOf(plan, state) {
  apply(plan, state);
  const edge = main.offsetWidth - MARGIN + 1;
  const tooWide = [...main.querySelectorAll(PARTS)].map((part) =>
    Math.max(overflowOf(part), part.getBoundingClientRect().right - edge),
  );
  return Math.ceil(Math.max(main.offsetHeight - element("ruler").offsetHeight, ...tooWide));
}

/** @param {Plan} plan @param {string} state */
function fits(plan, state) {
  return excessOf(plan, state) <= 0;
}

/** @param {Element} part */
function overflowOf(part) {
  return part.scrollWidth - part.clientWidth;
}

/** Finds the best plan, and leaves it in effect. @param {string} state @returns {Plan} */
function choosePlan(state, wanted = settings.large ? Infinity : USUAL_BOARD) {
  const [width, height] = [main.offsetWidth, element("ruler").offsetHeight];
  const most = Math.min(width, height, wanted);
  let best = { arrangement: "", board: 0, headroom: 0 };
  let bestWorth = 0;
  const suited = Object.entries(ARRANGEMENTS).filter(
    ([name]) => width > height || name.startsWith("column"),
  );
  for (const [arrangement, worth] of suited) {
    const least = Math.max(LEAST_BOARD, Math.floor(bestWorth / worth) + 1);
    const board = largest(least, most, (board) =>
      excessOf({ arrangement, board, headroom: 0 }, state),
    );
    if (board) {
      best = { arrangement, board, headroom: 0 };
      bestWorth = board * worth;
    }
  }
  if (!best.board) {
    const board = Math.round(Math.min(most, width - 3 * MARGIN, height * 0.7));
    best = { arrangement: "column tight scrolling", board, headroom: 0 };
  }
  apply(best, state);
  best.headroom = Math.max(0, Math.floor((height - main.offsetHeight) * HEADROOM));
  apply(best, state);
  return best;
}

/** The largest size in a range that has no excess, or 0. @param {number} least @param {number} most @param {(size: number) => number} excessAt */
function largest(least, most, excessAt) {
  if (least > most) {
    return 0;
  }
  const excess = excessAt(most);
  let [good, bad] = [excess > 0 ? least - 1 : most, most];
  // Each try costs a layout. Most often the board has only to give up the excess, or nothing helps.
  const guesses = [most - excess, most - excess + 1, least];
  while (bad - good > 1) {
    const size = guesses.find((guess) => guess > good && guess < bad) ?? (good + bad) >> 1;
    [good, bad] = excessAt(size) > 0 ? [good, size] : [size, bad];
  }
  return good < least ? 0 : good;
}

/** Lays a card on the board, if some place there hides nothing. @param {HTMLElement} card */
function float(card) {
  const [board, page] = [element("game").getBoundingClientRect(), main.getBoundingClientRect()];
  card.style.setProperty("--board", `${board.width}px`);
  card.style.setProperty("--middle", `${board.left - page.left + board.width / 2}px`);
  const top = clearestTop(scene.bands, card.offsetHeight / board.height);
  const isWhole = [card, ...card.children].every((part) => overflowOf(part) <= 0);
  card.style.setProperty("--top", `${board.top - page.top + (top ?? 0) * board.height}px`);
  return top !== undefined && isWhole;
}
