// Swipes anywhere on the page, told apart from pinches.

import { isDialogOpen } from "../base/dialog.js";
import { halt, listen } from "../base/dom.js";
import { useDevice } from "./device.js";
import { directionOf } from "./direction.js";
import { isStrayPress } from "./press-guard.js";
import { playerAt } from "./zones.js";

/** @import { Play } from "../game/play.js" */
/** @import { Direction } from "../../snake.js" */
/** @import { SendCommand } from "./commands.js" */

/**
 * @typedef {object} Finger
 * @property {number} x Where it landed, or made its last turn.
 * @property {number} y
 * @property {number} player
 * @property {number} landedAt
 * @property {boolean} canPinch False while it holds a thumb button.
 * @property {boolean} scrolls Whether it moves the page up and down, and not the snake.
 * @property {Finger} [partner] The same player's other finger, while neither has swiped.
 * @property {Direction} [lastTurn]
 */

const SWIPE_PIXELS = 18;
/** The two fingers of a pinch land within this time. */
const PINCH_MS = 250;
/** Pause does nothing before a round, so a tap on it says "ready" like any other. */
const NOT_A_READY_TAP = "a, button:not(#thumbs > *)";

/** @type {Map<number, Finger>} */
const fingers = new Map();

/** @param {number} pointerId */
export function hasSwiped(pointerId) {
  return fingers.get(pointerId)?.lastTurn !== undefined;
}

/** @param {Play} play @param {SendCommand} send */
export function listenToSwipes(play, send) {
  let wasSwipe = false;

  /** @param {PointerEvent} event */
  function begin(event) {
    wasSwipe = false;
    if (event.pointerType !== "mouse") {
      useDevice("touch");
      if (!isDialogOpen() && !play.isWatching) {
        addFinger(event, play.people);
      }
    }
  }
  // Captured, so that a swipe can begin on a control that the press guard keeps the touch from.
  addEventListener("pointerdown", begin, { capture: true, signal: halt.signal });

  listen(window, "pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const finger = fingers.get(pointerId);
    const direction = finger && directionOf(x - finger.x, y - finger.y, SWIPE_PIXELS);
    if (!finger || !direction || (finger.scrolls && !isSideways(direction))) {
      return;
    }
    if (isPinch(finger, play.isTicking)) {
      fingers.forEach(
        (other, id) => void ([other, other.partner].includes(finger) && fingers.delete(id)),
      );
      return;
    }
    // One long stroke is one turn, and so one step of a manual game.
    if (direction !== finger.lastTurn) {
      send(direction, finger.player);
    }
    unpair(finger);
    Object.assign(finger, { x, y, lastTurn: direction });
  });

  /** @param {PointerEvent} event */
  function removeFinger({ pointerId }) {
    wasSwipe = hasSwiped(pointerId);
    const finger = fingers.get(pointerId);
    if (finger) {
      unpair(finger);
      fingers.delete(pointerId);
    }
  }
  listen(window, "pointerup", (event) => {
    const finger = fingers.get(event.pointerId);
    if (finger && !finger.lastTurn && !isOn(event, NOT_A_READY_TAP) && !isStrayPress()) {
      send("ready", finger.player);
    }
    removeFinger(event);
  });
  listen(window, "pointercancel", removeFinger);

  // Chromium takes a quick swipe for a fling, and spends the next tap on stopping it.
  addEventListener(
    "touchmove",
    (event) => [...fingers.keys()].some(hasSwiped) && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  // A short swipe may end on the button where it began, and must not click it. A key's click has no count.
  addEventListener(
    "click",
    (event) => wasSwipe && event.detail > 0 && event.stopPropagation(),
    true,
  );

  // Turning the phone moves the board and the hands. WebKit on a Linux desktop has no orientation.
  if (screen.orientation) {
    listen(screen.orientation, "change", () => play.pause());
  }
  allowZoomingBack();
}

/** @param {PointerEvent} event @param {number} people */
function addFinger(event, people) {
  const { pointerId, clientX: x, clientY: y } = event;
  const canPinch = !isOn(event, "#thumbs button");
  const scrolls = document.querySelector("main.scrolling") !== null && !isOn(event, "#game");
  const player = playerAt(x, y, people);
  /** @type {Finger} */
  const finger = { x, y, player, canPinch, scrolls, landedAt: performance.now() };
  const partner = [...fingers.values()].find(
    (other) => other.player === player && other.canPinch && !other.lastTurn && !other.partner,
  );
  if (canPinch && partner) {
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
function unpair(finger) {
  delete finger.partner?.partner;
  delete finger.partner;
}

/**
 * In play, one thumb may rest on the screen while the other swipes, and that is no pinch.
 * @param {Finger} finger @param {boolean} isTicking
 */
function isPinch({ landedAt, partner }, isTicking) {
  return partner && (!isTicking || Math.abs(landedAt - partner.landedAt) < PINCH_MS);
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
