// Fits the page to the window. The parts take what they need, and the board takes the rest.

import { element } from "../base/dom.js";
import { onSettings, settings } from "../storage/settings.js";
import { clearestTop } from "./clearing.js";

/** @import { Band } from "./clearing.js" */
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

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** What the game has begun with. It is kept while it fits, so that the board stays put. @type {Plan | undefined} */
let kept;
/** @type {{ phase: string, bands: Band[] }} */
let scene = { phase: "ready", bands: [] };

export function fitLayout() {
  new ResizeObserver(fitAfresh).observe(element("ruler"));
  new MutationObserver(fit).observe(main, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
  let { large, pad, language } = settings;
  onSettings(() => {
    if (large !== settings.large || pad !== settings.pad || language !== settings.language) {
      ({ large, pad, language } = settings);
      queueMicrotask(fitAfresh);
    }
  });
}

/** @param {string} phase @param {Band[]} bands What a card or a prompt must leave in view. */
export function setScene(phase, bands) {
  scene = { phase, bands };
  if (bands.length > 0) {
    queueMicrotask(fit);
  }
}

/** Lets the board change its size and place, as it may between games. */
export function fitAfresh() {
  kept = undefined;
  fit();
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
}

/** Puts a plan into effect, and says whether all is on the screen. @param {Plan} plan @param {string} state */
function fits({ arrangement, board, headroom }, state) {
  main.className = `${arrangement} ${state}`;
  main.style.setProperty("--board", `${board}px`);
  main.style.setProperty("--headroom", `${headroom}px`);
  const parts = [...main.querySelectorAll(":scope > :not(.unseen)")];
  const edge = main.offsetWidth - MARGIN + 1;
  return (
    main.offsetHeight <= element("ruler").offsetHeight &&
    parts.every((part) => !overflows(part) && part.getBoundingClientRect().right <= edge)
  );
}

/** @param {Element} part */
function overflows(part) {
  return part.scrollWidth > part.clientWidth;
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
    const board = largest(least, most, (board) => fits({ arrangement, board, headroom: 0 }, state));
    if (board) {
      best = { arrangement, board, headroom: 0 };
      bestWorth = board * worth;
    }
  }
  if (!best.board) {
    const board = Math.round(Math.min(most, width - 3 * MARGIN, height * 0.7));
    best = { arrangement: "column tight scrolling", board, headroom: 0 };
  }
  fits(best, state);
  best.headroom = Math.max(0, Math.floor((height - main.offsetHeight) * HEADROOM));
  fits(best, state);
  return best;
}

/** The largest whole number in a range that passes, or 0. @param {number} least @param {number} most @param {(size: number) => boolean} passes */
function largest(least, most, passes) {
  if (least > most) {
    return 0;
  }
  if (passes(most)) {
    return most;
  }
  let [good, bad] = passes(least) ? [least, most] : [0, 0];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    [good, bad] = passes(middle) ? [middle, bad] : [good, middle];
  }
  return good;
}

/** Lays a card on the board, if some place there hides nothing. @param {HTMLElement} card */
function float(card) {
  const [board, page] = [element("game").getBoundingClientRect(), main.getBoundingClientRect()];
  const top = clearestTop(scene.bands, card.offsetHeight / board.height);
  main.style.setProperty("--card-middle", `${board.left - page.left + board.width / 2}px`);
  main.style.setProperty("--card-top", `${board.top - page.top + (top ?? 0) * board.height}px`);
  return top !== undefined && ![card, ...card.children].some(overflows);
}
