// The second half of a double click or tap must not press what the first half put under it.

import { listen } from "./dom.js";

/** A mouse's clicks are counted by the system. Two taps are a pair if they are this close. */
const DOUBLE_TAP = { ms: 500, pixels: 40 };

/** The last press that was meant. @type {{ x: number, y: number, at: number, control?: Element, words?: string | null } | undefined} */
let first;
let slipped = false;

/** Whether the press now under way is a slip. Only what acts before a click has to ask. */
export function isSlip() {
  return slipped;
}

export function ignoreSlips() {
  let isMouse = true;
  /** @template {"pointerdown" | "mousedown" | "click"} Type @param {Type} type @param {(event: WindowEventMap[Type]) => void} listener */
  const intercept = (type, listener) => addEventListener(type, listener, { capture: true });

  intercept("pointerdown", (event) => {
    isMouse = event.pointerType === "mouse";
    slipped = false;
    if (!isMouse) {
      judge(event, isSecondTap(event));
    }
  });
  intercept("mousedown", (event) => {
    if (isMouse) {
      judge(event, event.detail > 1);
    }
    swallow(event);
  });
  intercept("click", swallow);
  listen(window, "keydown", () => {
    first = undefined;
  });
}

/** @param {MouseEvent} event */
function isSecondTap({ clientX, clientY }) {
  return (
    first !== undefined &&
    performance.now() - first.at < DOUBLE_TAP.ms &&
    Math.hypot(clientX - first.x, clientY - first.y) < DOUBLE_TAP.pixels
  );
}

/** @param {MouseEvent} event @param {boolean} isSecond */
function judge({ clientX: x, clientY: y }, isSecond) {
  slipped = isSecond && hasChanged();
  if (!slipped) {
    first = { x, y, at: performance.now(), ...controlAt(x, y) };
  }
}

/** A button with other words, as when Pause has become Resume, is another button. */
function hasChanged() {
  const now = first && controlAt(first.x, first.y);
  return now?.control !== first?.control || now?.words !== first?.words;
}

/** @param {number} x @param {number} y */
function controlAt(x, y) {
  const control = document.elementFromPoint(x, y)?.closest("button, label, summary, dialog");
  return { control: control ?? undefined, words: control?.closest("button")?.textContent };
}

/** A click that a key or a screen reader makes has no count. @param {MouseEvent} event */
function swallow(event) {
  if (slipped && event.detail > 0) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
