// The buttons under the thumbs: the pad, Pause and Boost.

import { element, listen } from "../base/dom.js";
import { isStrayPress } from "./press-guard.js";
import { hasSwiped } from "./swipes.js";

/** @param {import("./commands.js").SendCommand} send */
export function listenToThumbButtons(send) {
  for (const key of element("pad").querySelectorAll("button")) {
    onPress(key, "pointerdown", () => send(key.dataset.steer ?? ""));
  }
  // A swipe may well start on this button, so it acts only when the finger lifts.
  onPress(element("thumb-pause"), "pointerup", () => send("pause"));
  const boost = element("thumb-boost");
  listen(boost, "pointerdown", () => send("boost"));
  listen(boost, "pointerup", () => send("stopBoost"));
  listen(boost, "pointerleave", () => send("stopBoost"));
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
    if (!hasSwiped(pointerId) && !isStrayPress()) {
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
