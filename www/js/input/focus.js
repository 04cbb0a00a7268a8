// Works whatever is on show with four directions and two buttons. It knows no screen by name: any
// native control in the open dialog, or else in the page, can be reached.

import { shownDialog } from "../base/dialog.js";
import { focusBoard } from "../base/screen.js";
import { isRecent } from "./commands.js";

/** @import { Direction } from "../../snake.js" */

const CONTROLS = "button, a[href], input, select, textarea, summary, dialog [role=application]";
const OUT_OF_REACH =
  ":disabled, #thumbs *, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";
/** In choosing the control above or below, how much a pixel to the side counts against one ahead. */
const SIDEWAYS = 0.1;
const SCROLL_PIXELS = 120;

/** The control that was last given the focus here. @type {HTMLElement | undefined} */
let reached;
/** The last press of a control, until the focus is moved. @type {{ control?: HTMLElement, at: number } | undefined} */
let pressed;

/** Whether a gamepad has moved the focus from the board to a control. */
export function isBrowsing() {
  return reached === document.activeElement;
}

function controls() {
  const all = /** @type {NodeListOf<HTMLElement>} */ (
    (shownDialog() ?? document).querySelectorAll(CONTROLS)
  );
  return [...all].filter(
    (control) =>
      !control.matches(OUT_OF_REACH) &&
      control.getClientRects().length > 0 &&
      getComputedStyle(control).visibility === "visible",
  );
}

/** An input may be hidden behind its label's picture. @param {HTMLElement} control */
function faceOf(control) {
  return control.closest("label") ?? control;
}

/** @param {HTMLElement | undefined} control */
function reach(control) {
  reached = control;
  if (control) {
    control.focus({ preventScroll: true });
    faceOf(control).scrollIntoView({ block: "nearest" });
  }
}

/** Puts the focus on the main button, unless a control has it. Returns the one that has it now. */
export function enterControls() {
  const all = controls();
  const current = all.find((control) => control === document.activeElement);
  if (!current) {
    reach(all.find((control) => control.matches(".primary")) ?? all[0]);
  }
  return current ?? reached;
}

export function leaveControls() {
  const dialog = shownDialog();
  if (dialog) {
    dialog.close();
  } else {
    focusBoard();
  }
}

/** Presses the control in focus. Returns it, unless the press was ignored. */
export function activate() {
  const control = enterControls();
  // The second half of a double press must not press what the first half brought up.
  if (pressed && pressed.control !== control && isRecent(pressed.at)) {
    return undefined;
  }
  pressed = { control, at: performance.now() };
  if (control instanceof HTMLSelectElement) {
    choose(control, (control.selectedIndex + 1) % control.length);
  } else {
    control?.click();
  }
  return control;
}

/**
 * Left and right go through the controls in order, and up and down by rows. A list or a slider takes
 * left and right for its value, so there up and down go in order, and nothing is passed over.
 * @param {Direction} direction
 */
export function moveFocus(direction) {
  const from = enterControls();
  if (!from) {
    return;
  }
  pressed = undefined;
  const all = controls();
  const sign = direction === "right" || direction === "down" ? 1 : -1;
  const isAcross = direction === "left" || direction === "right";
  const adjust = adjusterOf(from);
  if (adjust && isAcross) {
    adjust(sign);
  } else if (adjust || isAcross) {
    reach(all.at((all.indexOf(from) + sign) % all.length));
  } else {
    moveByRow(from, all, sign);
  }
}

/** @param {HTMLElement} from @param {HTMLElement[]} all @param {number} sign */
function moveByRow(from, all, sign) {
  const start = faceOf(from).getBoundingClientRect();
  const list = scrollerOf(from);
  /** @param {HTMLElement} control */
  const distance = (control) => {
    const box = faceOf(control).getBoundingClientRect();
    const ahead = sign > 0 ? box.top - start.bottom : start.top - box.bottom;
    const aside = Math.abs(box.left + box.right - start.left - start.right) / 2;
    return ahead < -Math.min(start.height, box.height) / 2 ? Infinity : ahead + aside * SIDEWAYS;
  };
  const ahead = all.filter((control) => distance(control) < Infinity);
  // What has scrolled out of sight comes before a heading that stays put.
  const inList = ahead.filter((control) => list?.contains(control));
  const [nearest] = (inList.length > 0 ? inList : ahead).sort(
    (one, other) => distance(one) - distance(other),
  );
  if (nearest) {
    reach(nearest);
  } else {
    // There may be text to read beyond the last control.
    list?.scrollBy(0, sign * SCROLL_PIXELS);
  }
}

/** @param {HTMLElement | null} inner @returns {HTMLElement | null} */
function scrollerOf(inner) {
  const scrolls = !inner || /auto|scroll/.test(getComputedStyle(inner).overflowY);
  return scrolls ? inner : scrollerOf(inner.parentElement);
}

/** @param {HTMLElement} control @returns {((steps: number) => void) | undefined} */
function adjusterOf(control) {
  if (control instanceof HTMLSelectElement) {
    return (steps) => choose(control, control.selectedIndex + steps);
  }
  if (control instanceof HTMLInputElement && /range|number/.test(control.type)) {
    return (steps) => {
      control.stepUp(steps);
      reportChange(control);
    };
  }
  return undefined;
}

/** @param {HTMLSelectElement} list @param {number} index */
function choose(list, index) {
  if (list.options[index]) {
    list.selectedIndex = index;
    reportChange(list);
  }
}

/** @param {HTMLElement} control */
function reportChange(control) {
  for (const type of ["input", "change"]) {
    control.dispatchEvent(new Event(type, { bubbles: true }));
  }
}
