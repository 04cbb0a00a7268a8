// An action that repeats while a finger, a mouse button or a gamepad's button is held.

import { halt } from "./dom.js";

/** Close to a keyboard's own repeat, but slow enough to stop on the step that was meant. */
const DELAY_MS = 400;
const INTERVAL_MS = 120;

/** @type {WeakMap<Element, () => unknown>} */
const actions = new WeakMap();

/** Calls `act` after a delay and then steadily. Returns the function that stops it. @param {() => unknown} act */
export function startRepeating(act) {
  let timer = setTimeout(repeat, DELAY_MS);
  function repeat() {
    if (!halt.signal.aborted) {
      timer = setTimeout(repeat, INTERVAL_MS);
      act();
    }
  }
  return () => clearTimeout(timer);
}

/** What a button made by `repeatWhileHeld` does, for a gamepad to repeat. @param {Element | undefined} control */
export function repeatedActionOf(control) {
  return control ? actions.get(control) : undefined;
}

/**
 * Makes a button call `act` once for a click, and again and again while it is held. The repeats go on
 * if the first of them removes the button. The button needs no click listener of its own.
 * @param {HTMLElement} button @param {() => unknown} act
 */
export function repeatWhileHeld(button, act) {
  let hasRepeated = false;
  actions.set(button, act);

  // The click that ends a hold must not act once more. A key's click has no count.
  button.addEventListener("click", ({ detail }) => (hasRepeated && detail > 0) || act());
  // A held Enter clicks again and again by itself, and a held Space does not.
  button.addEventListener("keydown", ({ key, repeat }) => key === " " && repeat && act());
  // A long touch would open the browser's menu, and end the hold.
  button.addEventListener("contextmenu", (event) => event.preventDefault());

  button.addEventListener("pointerdown", (down) => {
    if (down.button !== 0) {
      return;
    }
    hasRepeated = false;
    const stop = startRepeating(() => {
      hasRepeated = true;
      act();
    });
    const box = button.getBoundingClientRect();
    const hold = new AbortController();
    const options = { signal: hold.signal, capture: true };
    hold.signal.onabort = stop;
    /** @param {PointerEvent} event */
    const follow = ({ type, pointerId, clientX: x, clientY: y }) => {
      const isOnButton = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
      if (pointerId === down.pointerId && (type !== "pointermove" || !isOnButton)) {
        hold.abort();
      }
    };
    addEventListener("pointermove", follow, options);
    addEventListener("pointerup", follow, options);
    addEventListener("pointercancel", follow, options);
    addEventListener("blur", () => hold.abort(), { signal: hold.signal });
  });
}
