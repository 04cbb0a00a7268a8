// One press presses one thing: a control that the player could see there before pressing.
//
// A press is checked against the layouts that the player may have aimed at. If its control was
// elsewhere in any of them, the press is stray, and its events are stopped before they reach it.

import { controlAround, currentLayout, recentLayouts, watchLayouts } from "./layout-history.js";

/** @import { Layout } from "./layout-history.js" */

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} at When it began.
 * @property {boolean} isMouse
 * @property {Layout} layout The one on show when it began.
 * @property {Layout[]} earlier Others that it may have been aimed at.
 * @property {boolean} isStray
 */

/** A mouse's clicks are counted by the system. Two taps are a pair if they are this close. */
const DOUBLE_TAP = { ms: 500, pixels: 40 };

/** The presses that are down, by pointer. @type {Map<number, Press>} */
const presses = new Map();
/** The press that last began or ended. The next `mousedown` or `click` is its own. @type {Press | undefined} */
let latest;
/** The last press that was not stray, which may be the first half of a double press. @type {Press | undefined} */
let firstHalf;

/** Whether the press that is ending is stray. Only what acts on `pointerup` has to ask. */
export function isStrayPress() {
  return latest?.isStray === true;
}

/** Keeps a press that is down, such as a palm's, from pressing its control. @param {PointerEvent} event */
export function makeStray({ pointerId }) {
  const [press, before] = [presses.get(pointerId), latest];
  // A held button repeats until it hears that its press has ended.
  dispatchEvent(new PointerEvent("pointercancel", { pointerId }));
  latest = before;
  if (press) {
    // It is still down, and its click is yet to come.
    presses.set(pointerId, Object.assign(press, { isStray: true }));
  }
}

export function guardPresses() {
  /**
   * @template {keyof WindowEventMap} Type @param {Type} type
   * @param {(event: WindowEventMap[Type]) => unknown} listener
   */
  const intercept = (type, listener) => addEventListener(type, listener, { capture: true });

  intercept("pointerdown", (event) => {
    const { clientX: x, clientY: y } = event;
    const isMouse = event.pointerType === "mouse";
    const [layout, earlier] = [currentLayout(), isMouse ? [] : recentLayouts()];
    latest = { x, y, at: performance.now(), isMouse, layout, earlier, isStray: false };
    presses.set(event.pointerId, latest);
    if (!isMouse && checkAim(latest, event, isSecondTap(latest))) {
      // A swipe may still begin here, so the window's other capturing listeners hear of it.
      event.stopPropagation();
    }
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    intercept(type, ({ pointerId }) => {
      latest = presses.get(pointerId);
      presses.delete(pointerId);
    });
  }
  intercept("mousedown", (event) => {
    if (latest?.isMouse) {
      checkAim(latest, event, event.detail > 1);
    }
    stopIfStray(event);
  });
  intercept("click", (event) => {
    // A click by a key or a gamepad has no count, and belongs to no press.
    if (event.detail > 0) {
      stopIfStray(event);
      latest = undefined;
    }
  });
  intercept("keydown", () => {
    firstHalf = undefined;
  });
  // Last, so that a click which is stopped above does not count as a request for a new layout.
  watchLayouts();
}

/** @param {Press} press */
function isSecondTap({ x, y, at }) {
  return (
    firstHalf !== undefined &&
    at - firstHalf.at < DOUBLE_TAP.ms &&
    Math.hypot(x - firstHalf.x, y - firstHalf.y) < DOUBLE_TAP.pixels
  );
}

/**
 * Decides whether a press that begins is stray.
 * @param {Press} press @param {Event} event @param {boolean} isSecondHalf
 */
function checkAim(press, { target }, isSecondHalf) {
  if (isSecondHalf && firstHalf) {
    press.earlier.push(firstHalf.layout);
  }
  press.isStray = !wasAimedAt(controlAround(target), press);
  if (!press.isStray) {
    firstHalf = press;
  }
  return press.isStray;
}

/** A tap's `mousedown` and `click` go to whatever is there once the finger has lifted. @param {MouseEvent} event */
function stopIfStray(event) {
  const control = controlAround(event.target);
  if (latest && (latest.isStray || (control && !wasAimedAt(control, latest)))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** @param {Element | null} control None, for a press on the bare page. @param {Press} press */
function wasAimedAt(control, { x, y, layout, earlier }) {
  /** @param {{ box: DOMRect }} place */
  const isUnder = ({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
  if (!control) {
    // Between rounds a tap on the bare page says "ready", which one aimed at a button did not mean.
    return earlier.every((old) => [...old].every(([each, at]) => layout.has(each) || !isUnder(at)));
  }
  const now = control.getBoundingClientRect();
  return [layout, ...earlier].every((old) => {
    const place = old.get(control);
    // A button with other words, as when Pause has become Resume, is another button.
    if (!place || place.words !== layout.get(control)?.words) {
      return false;
    }
    // A browser gives a near miss to the nearest control, which is right if that has not moved.
    return isUnder(place) || (place.box.x === now.x && place.box.y === now.y);
  });
}
