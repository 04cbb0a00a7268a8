// Moves the focus with four directions and presses with one button. It knows no screen by name: any
// native control in the open dialog, or else in the page, can be reached.

import { shownDialog } from "../base/dialog.js";
import { focusBoard } from "../base/screen.js";
import { isWithinReactionTime } from "./commands.js";

/** @import { Direction } from "../../snake.js" */

const CONTROLS = "button, a[href], input, select, textarea, summary, dialog [role=application]";
const UNFOCUSABLE =
  ":disabled, #thumbs *, details:not([open]) > :not(summary), details:not([open]) > :not(summary) *";
/** In choosing the control above or below, how much a pixel to the side counts against one ahead. */
const SIDEWAYS_WEIGHT = 0.1;
const SCROLL_PIXELS = 120;

/** The control that was last given the focus here. @type {HTMLElement | undefined} */
let lastFocused;
/** The last press of a control, until the focus is moved. @type {{ control?: HTMLElement, at: number } | undefined} */
let lastPress;

/** Whether a gamepad has moved the focus from the board to a control. */
export function hasControlFocus() {
  return lastFocused === document.activeElement;
}

function controls() {
  const all = /** @type {NodeListOf<HTMLElement>} */ (
    (shownDialog() ?? document).querySelectorAll(CONTROLS)
  );
  return [...all].filter(
    (control) =>
      !control.matches(UNFOCUSABLE) &&
      control.getClientRects().length > 0 &&
      getComputedStyle(control).visibility === "visible",
  );
}

/** An input may be hidden behind its label's picture. @param {HTMLElement} control */
function visiblePartOf(control) {
  return control.closest("label") ?? control;
}

/** @param {HTMLElement | undefined} control */
function focusControl(control) {
  lastFocused = control;
  if (control) {
    control.focus({ preventScroll: true });
    visiblePartOf(control).scrollIntoView({ block: "nearest" });
  }
}

/** Puts the focus on the main button, unless a control has it. Returns the one that has it now. */
export function focusMainControl() {
  const all = controls();
  const current = all.find((control) => control === document.activeElement);
  if (!current) {
    focusControl(all.find((control) => control.matches(".primary")) ?? all[0]);
  }
  return current ?? lastFocused;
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
  const control = focusMainControl();
  // The second half of a double press must not press what the first half brought up.
  if (lastPress && lastPress.control !== control && isWithinReactionTime(lastPress.at)) {
    return undefined;
  }
  lastPress = { control, at: performance.now() };
  if (control instanceof HTMLSelectElement) {
    selectOption(control, (control.selectedIndex + 1) % control.length);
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
  const from = focusMainControl();
  if (!from) {
    return;
  }
  lastPress = undefined;
  const all = controls();
  const sign = direction === "right" || direction === "down" ? 1 : -1;
  const isAcross = direction === "left" || direction === "right";
  const adjust = adjusterOf(from);
  if (adjust && isAcross) {
    adjust(sign);
  } else if (adjust || isAcross) {
    focusControl(all.at((all.indexOf(from) + sign) % all.length));
  } else {
    moveByRow(from, all, sign);
  }
}

/** @param {HTMLElement} from @param {HTMLElement[]} all @param {number} sign */
function moveByRow(from, all, sign) {
  const start = visiblePartOf(from).getBoundingClientRect();
  const list = scrollerOf(from);
  /** @param {HTMLElement} control */
  const distance = (control) => {
    const box = visiblePartOf(control).getBoundingClientRect();
    const ahead = sign > 0 ? box.top - start.bottom : start.top - box.bottom;
    const aside = Math.abs(box.left + box.right - start.left - start.right) / 2;
    return ahead < -Math.min(start.height, box.height) / 2
      ? Infinity
      : ahead + aside * SIDEWAYS_WEIGHT;
  };
  const ahead = all.filter((control) => distance(control) < Infinity);
  // What has scrolled out of sight comes before a heading that stays put.
  const inList = ahead.filter((control) => list?.contains(control));
  const [nearest] = (inList.length > 0 ? inList : ahead).sort(
    (one, other) => distance(one) - distance(other),
  );
  if (nearest) {
    focusControl(nearest);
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
    return (steps) => selectOption(control, control.selectedIndex + steps);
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
function selectOption(list, index) {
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
