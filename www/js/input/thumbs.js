// The buttons under the thumbs: the pad, Pause and Boost.

import { element, listen } from "../base/dom.js";
import { isSlip } from "./press-guard.js";
import { hasSwiped } from "./swipes.js";

/** @param {import("./commands.js").Give} give */
export function listenToThumbs(give) {
  for (const key of element("pad").querySelectorAll("button")) {
    onPress(key, "pointerdown", () => give(key.dataset.steer ?? ""));
  }
  // A swipe may well start on this button, so it acts only when the finger lifts.
  onPress(element("thumb-pause"), "pointerup", () => give("pause"));
  const boost = element("thumb-boost");
  listen(boost, "pointerdown", () => give("boost"));
  listen(boost, "pointerup", () => give("easeOff"));
  listen(boost, "pointerleave", () => give("easeOff"));
  listen(element("thumbs"), "contextmenu", (event) => event.preventDefault());
}

/**
 * Listens to the pointer, since a second finger makes no click, and to clicks, since a key or a
 * screen reader makes no pointer events.
 * @param {HTMLElement} button @param {"pointerdown" | "pointerup"} moment @param {() => void} act
 */
function onPress(button, moment, act) {
  let wasPointed = false;
  listen(button, moment, ({ pointerId }) => {
    wasPointed = true;
    if (!hasSwiped(pointerId) && !isSlip()) {
      act();
    }
  });
  listen(button, "click", (event) => {
    if (!wasPointed || event.detail === 0) {
      act();
    }
    wasPointed = false;
  });
}
