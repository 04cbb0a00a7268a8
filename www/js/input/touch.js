// Swipes anywhere on the page, and the buttons under the thumbs.

import { isDialogOpen } from "../base/dialog.js";
import { element, listen } from "../base/dom.js";
import { useDevice } from "./device.js";
import { directionOf } from "./direction.js";

/** @import { Play } from "../game/play.js" */
/** @import { Direction } from "../base/types.js" */

const SWIPE_PIXELS = 18;

/** Each finger's last turn and where it was made. @type {Map<number, { x: number, y: number, side: number, last?: Direction }>} */
const fingers = new Map();

/** @param {Play} play */
export function listenToTouch(play) {
  listenToSwipes(play);
  for (const key of element("pad").querySelectorAll("button")) {
    onPress(key, "pointerdown", () => play.steer(/** @type {Direction} */ (key.dataset.steer)));
  }
  // A swipe may well start on this button, so it waits to see.
  onPress(element("thumb-pause"), "pointerup", () => play.togglePause());
  const boost = element("thumb-boost");
  listen(boost, "pointerdown", () => play.boost(true));
  listen(boost, "pointerup", () => play.boost(false));
  listen(boost, "pointerleave", () => play.boost(false));
  listen(element("thumbs"), "contextmenu", (event) => event.preventDefault());
}

/**
 * A second finger makes no click, and a key or a screen reader makes nothing else.
 * @param {HTMLElement} button @param {"pointerdown" | "pointerup"} moment @param {() => void} act
 */
function onPress(button, moment, act) {
  let wasPointed = false;
  listen(button, moment, ({ pointerId }) => {
    wasPointed = true;
    if (!fingers.get(pointerId)?.last) {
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

/** @param {Play} play */
function listenToSwipes(play) {
  listen(document.body, "pointerdown", ({ pointerType, pointerId, clientX, clientY, target }) => {
    if (pointerType === "mouse") {
      return;
    }
    useDevice("touch");
    const isOnControl =
      target instanceof Element && target.closest("button:not(#thumbs > *), input, select");
    if (!isOnControl && !isDialogOpen() && !play.isWatching) {
      fingers.set(pointerId, { x: clientX, y: clientY, side: clientX < innerWidth / 2 ? 0 : 1 });
    }
  });

  listen(document.body, "pointermove", ({ pointerId, clientX, clientY }) => {
    const finger = fingers.get(pointerId);
    const direction = finger && directionOf(clientX - finger.x, clientY - finger.y, SWIPE_PIXELS);
    if (finger && direction) {
      // One long stroke is one turn, and so one step of a manual game.
      if (direction !== finger.last) {
        play.steer(direction, finger.side);
      }
      fingers.set(pointerId, { ...finger, x: clientX, y: clientY, last: direction });
    }
  });

  listen(window, "pointerup", ({ pointerId }) => fingers.delete(pointerId));
  listen(window, "pointercancel", ({ pointerId }) => fingers.delete(pointerId));
}
