// Where the controls are, and where they were before the page last changed by itself.

import { shownDialog } from "../base/dialog.js";

/**
 * Each control that can be pressed, with its place and a button's words.
 * @typedef {Map<Element, { box: DOMRect, words: string | null }>} Layout
 */

/** How long a hand takes to follow a change on the screen. */
export const REACTION_MS = 500;
/** A change this soon after the player has asked for something is the answer, and no surprise. */
const ANSWER_MS = 100;
const CONTROLS = "button, a, label, summary, input, select, textarea";

/** @type {Layout} */
let current = new Map();
/**
 * Layouts that the page has replaced by itself, each with the time of that.
 * @type {{ layout: Layout, until: number }[]}
 */
let replaced = [];
/** The change since `current` was measured, if there is one. @type {{ at: number, isAskedFor: boolean } | undefined} */
let change;
let askedAt = 0;

export function watchLayouts() {
  const noteRequest = () => {
    askedAt = performance.now();
  };
  for (const type of ["change", "keydown", "popstate", "resize"]) {
    addEventListener(type, noteRequest, { capture: true });
  }
  // The thumb buttons only play, and a crash just after one of them is as sudden as any other.
  // A dialog's backdrop acts on `mousedown`, and then gets no click.
  for (const type of ["mousedown", "click"]) {
    addEventListener(
      type,
      ({ target }) => controlAround(target)?.matches(":not(#thumbs *)") && noteRequest(),
      { capture: true },
    );
  }
  addEventListener("scroll", () => noteChange(true), { capture: true });
  addEventListener("resize", () => noteChange(true));
  new MutationObserver(() => noteChange(performance.now() - askedAt < ANSWER_MS)).observe(
    document.body,
    { subtree: true, childList: true, attributeFilter: ["hidden", "class", "style", "open"] },
  );
  noteRequest();
  noteChange(true);
}

/** @param {boolean} isAskedFor */
function noteChange(isAskedFor) {
  if (!change) {
    // Not at once: the page is fitted in microtasks, through layouts that nobody sees.
    setTimeout(() => change && currentLayout());
  }
  if (!change || change.isAskedFor || !isAskedFor) {
    change = { at: performance.now(), isAskedFor };
  }
}

/**
 * The control that a press on an element goes to. A dialog takes those that miss its controls.
 * @param {EventTarget | null} target
 */
export function controlAround(target) {
  return target instanceof Element
    ? (target.closest("label") ?? target.closest(`${CONTROLS}, dialog`))
    : null;
}

export function currentLayout() {
  const layout = measure();
  replaced = replaced.filter(isFresh);
  if (change && !change.isAskedFor && !isSame(layout, current)) {
    replaced.push({ layout: current, until: change.at });
  }
  change = undefined;
  current = layout;
  return layout;
}

function measure() {
  /** @type {Layout} */
  const layout = new Map();
  const dialog = shownDialog();
  const controls = (dialog ?? document).querySelectorAll(CONTROLS);
  for (const control of dialog ? [dialog, ...controls] : controls) {
    const box = control.getBoundingClientRect();
    // A side card keeps its place while it is faded out.
    if (box.width > 0 && getComputedStyle(control).pointerEvents !== "none") {
      layout.set(control, { box, words: control.matches("button") ? control.textContent : "" });
    }
  }
  return layout;
}

/** @param {Layout} one @param {Layout} other */
function isSame(one, other) {
  const isKept = (/** @type {Element} */ control) =>
    JSON.stringify(one.get(control)) === JSON.stringify(other.get(control));
  return one.size === other.size && [...one.keys()].every(isKept);
}

/** The layouts that a finger on its way down may still be aiming at. Call `currentLayout` first. */
export function recentLayouts() {
  return replaced.filter(isFresh).map(({ layout }) => layout);
}

/** @param {{ until: number }} old */
function isFresh({ until }) {
  return performance.now() - until < REACTION_MS;
}
