// What styles/layout.css cannot know: where a card hides nothing, and whether the parts overflow.

import { element } from "../base/dom.js";
import { clearestTop } from "./card-placement.js";

/** @import { Band } from "./card-placement.js" */

/** Each leaves out more than the one before, and the last lets the page scroll instead. */
const STATES = ["", "crowded", "crowded terse", "crowded scrolling"];

/** A card that starts above this part of the board leaves the toast no room over it. */
const HIGH = 0.25;

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
/** The rows of the board that a card must leave in view. @type {Band[]} */
let bands = [];
let isLevel = false;
let isRunning = false;
let isDue = false;
const changes = new MutationObserver(fit);

export function fitLayout() {
  new ResizeObserver(fit).observe(element("ruler"));
  changes.observe(main, { subtree: true, childList: true, attributeFilter: ["hidden"] });
  changes.observe(document.body, { attributeFilter: ["class", "data-phase"] });
}

/** @param {Band[]} toShow @param {boolean} ofLevel A level's walls are worth seeing too, if room allows. */
export function keepInView(toShow, ofLevel) {
  if (String(bands) !== String(toShow) || isLevel !== ofLevel) {
    bands = toShow;
    isLevel = ofLevel;
    // One press changes many things, and the page is fitted once, after them all.
    isDue = true;
    queueMicrotask(() => isDue && fit());
  }
}

function fit() {
  const { scrollY } = window;
  const wasRunning = isRunning;
  isRunning = document.body.dataset.phase === "running";
  for (const state of STATES) {
    main.className = state;
    main.classList.toggle("hushed", isRunning && noticesCostRoom());
    placeCard();
    // A part may stick out by a pixel of rounding, but that much would make the page scroll.
    if (!overflows(main, 0) && !overflows(element("side"))) {
      break;
    }
  }
  keepResumeClear();
  // Trying out a shorter page has scrolled it.
  if (window.scrollY !== scrollY) {
    scrollTo(0, scrollY);
  }
  // The button that starts the snake may be far below it.
  if (isRunning && !wasRunning && main.matches(".scrolling")) {
    element("board").scrollIntoView();
  }
  isDue = false;
  changes.takeRecords();
}

/** Resume shares a wing with the daily puzzle's card, which large text makes too tall for both. */
function keepResumeClear() {
  const card = element("daily-card");
  const { top, height } = element("thumb-pause").getBoundingClientRect();
  card.classList.toggle("too-tall", height > 0 && card.getBoundingClientRect().bottom > top);
}

function noticesCostRoom() {
  if (!element("notices").hasChildNodes()) {
    return false;
  }
  const measure = () => `${element("board").offsetHeight} ${main.scrollHeight}`;
  const withThem = measure();
  main.classList.add("hushed");
  return measure() !== withThem;
}

/** @param {Element} part */
function overflows({ scrollWidth, clientWidth, scrollHeight, clientHeight }, slack = 1) {
  return scrollWidth > clientWidth + slack || scrollHeight > clientHeight + slack;
}

/**
 * Docks a card if there is free room for it under the board. In a level that goes for a prompt too,
 * and for room beside the board.
 * @param {HTMLElement} card
 */
function dockIfFree(card) {
  const [board, side] = [element("board"), element("side")];
  const isUnder = side.offsetTop >= board.offsetTop + board.offsetHeight;
  if (!isLevel && !(card.id === "card" && isUnder)) {
    return false;
  }
  const measure = () => `${board.offsetHeight} ${main.scrollHeight}`;
  const before = measure();
  main.classList.add("docked");
  return main.classList.toggle("docked", measure() === before && !overflows(side));
}

/** Else lays it on the board if some place there hides nothing, and docks it if none does. */
function placeCard() {
  const card = [element("card"), element("prompt")].find(({ hidden }) => !hidden);
  if (!card || dockIfFree(card)) {
    return;
  }
  const [board, page] = [element("game").getBoundingClientRect(), main.getBoundingClientRect()];
  card.style.setProperty("--width", `${board.width}px`);
  card.style.setProperty("--middle", `${board.left - page.left + board.width / 2}px`);
  const top = clearestTop(bands, card.offsetHeight / board.height);
  card.style.setProperty("--top", `${board.top - page.top + (top ?? 0) * board.height}px`);
  card.classList.toggle("high", top !== undefined && top < HIGH);
  const isCut = [...card.children].some((part) => part.scrollWidth > part.clientWidth);
  main.classList.toggle("docked", top === undefined || isCut);
}
