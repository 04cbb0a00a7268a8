// Swipes anywhere on the page, told apart from pinches.

import { isDialogOpen } from "../base/dialog.js";
import { listen } from "../base/dom.js";
import { isSlip } from "../base/double-tap-guard.js";
import { useDevice } from "./device.js";
import { directionOf } from "./direction.js";
import { seatAt } from "./zones.js";

/** @import { Play } from "../game/play.js" */
/** @import { Direction } from "../../snake.js" */
/** @import { Give } from "./commands.js" */

/**
 * @typedef {object} Finger
 * @property {number} x Where it landed, or made its last turn.
 * @property {number} y
 * @property {number} seat
 * @property {number} landedAt
 * @property {boolean} isFree Whether it could pinch: it is not holding a thumb button.
 * @property {boolean} scrolls Whether it moves the page up and down, and not the snake.
 * @property {Finger} [partner] A finger that was down with it before either had swiped.
 * @property {Direction} [last]
 */

const SWIPE_PIXELS = 18;
/** The fingers of one hand land within this time, and often within this distance. */
const ONE_HAND = { ms: 250, pixels: 120 };
/** Pause and Boost do nothing before a round, so a tap on them says "ready" like any other. */
const BUSY_WHILE_WAITING = "a, button:not(#thumbs > *)";

/** @type {Map<number, Finger>} */
const fingers = new Map();

/** @param {number} pointerId */
export function hasSwiped(pointerId) {
  return fingers.get(pointerId)?.last !== undefined;
}

/** @param {Play} play @param {Give} give */
export function listenToSwipes(play, give) {
  let wasSwipe = false;

  listen(window, "pointerdown", (event) => {
    wasSwipe = false;
    if (event.pointerType !== "mouse") {
      useDevice("touch");
      if (!isDialogOpen() && !play.isWatching) {
        land(event, play.people);
      }
    }
  });

  listen(window, "pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    const direction = finger && directionOf(x - finger.x, y - finger.y, SWIPE_PIXELS);
    if (!finger || !direction || (finger.scrolls && !isSideways(direction))) {
      return;
    }
    if (isPinch(finger, direction, play.isTicking)) {
      fingers.forEach(
        (other, id) => void ([other, other.partner].includes(finger) && fingers.delete(id)),
      );
      return;
    }
    // One long stroke is one turn, and so one step of a manual game.
    if (direction !== finger.last) {
      give(direction, finger.seat);
    }
    part(finger);
    Object.assign(finger, { x, y, last: direction });
  });

  /** @param {PointerEvent} event */
  function lift({ pointerId }) {
    wasSwipe = hasSwiped(pointerId);
    const finger = fingers.get(pointerId);
    if (finger) {
      part(finger);
      fingers.delete(pointerId);
    }
  }
  listen(window, "pointerup", (event) => {
    const finger = fingers.get(event.pointerId);
    if (finger && !finger.last && !isOn(event, BUSY_WHILE_WAITING) && !isSlip()) {
      give("ready", finger.seat);
    }
    lift(event);
  });
  listen(window, "pointercancel", lift);

  // Chromium takes a quick swipe for a fling, and spends the next tap on stopping it.
  addEventListener(
    "touchmove",
    (event) => [...fingers.keys()].some(hasSwiped) && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  // A short swipe may end on the button where it began. A click by a key has no count.
  addEventListener(
    "click",
    (event) => wasSwipe && event.detail > 0 && event.stopPropagation(),
    true,
  );

  // The board moves, and the hands with it. WebKit on a Linux desktop has no orientation.
  if (screen.orientation) {
    listen(screen.orientation, "change", () => play.pause());
  }
  allowZoomingBack();
}

/** @param {PointerEvent} event @param {number} people */
function land(event, people) {
  const { pointerId, clientX: x, clientY: y } = event;
  const isFree = !isOn(event, "#thumbs button");
  const scrolls = document.querySelector("main.scrolling") !== null && !isOn(event, "#game");
  const seat = seatAt(x, y, people);
  /** @type {Finger} */
  const finger = { x, y, seat, isFree, scrolls, landedAt: performance.now() };
  const partner = [...fingers.values()].find(
    (other) => other.isFree && !other.last && !other.partner,
  );
  if (isFree && partner) {
    finger.partner = partner;
    partner.partner = finger;
  }
  fingers.set(pointerId, finger);
}

/** @param {Event} event @param {string} selector */
function isOn({ target }, selector) {
  return target instanceof Element && target.closest(selector) !== null;
}

/** @param {Finger} finger */
function part(finger) {
  delete finger.partner?.partner;
  delete finger.partner;
}

/**
 * In play a thumb may rest while another swipes, and two players' fingers may land together.
 * @param {Finger} finger @param {Direction} direction @param {boolean} isRunning
 */
function isPinch({ x, y, seat, landedAt, partner }, direction, isRunning) {
  if (!partner) {
    return false;
  }
  const isTogether = Math.abs(landedAt - partner.landedAt) < ONE_HAND.ms;
  if (seat === partner.seat) {
    return isTogether || !isRunning;
  }
  const isNear = Math.hypot(x - partner.x, y - partner.y) < ONE_HAND.pixels;
  return isTogether && (isNear || (isSideways(direction) && !isRunning));
}

/** @param {Direction} direction */
function isSideways(direction) {
  return direction === "left" || direction === "right";
}

/** The board takes every touch for itself, and a zoomed page may show nothing else. */
function allowZoomingBack() {
  const view = visualViewport;
  if (view) {
    const follow = () => document.body.classList.toggle("zoomed", view.scale > 1.01);
    listen(view, "resize", follow);
    follow();
  }
}
