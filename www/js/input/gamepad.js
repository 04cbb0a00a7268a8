// Gamepads, which have no events for their buttons and are polled while one is connected.

import { isDialogOpen } from "../base/dialog.js";
import { halt, listen } from "../base/dom.js";
import { useDevice } from "./device.js";
import { directionOf } from "./direction.js";

/** @import { Play } from "../game/play.js" */
/** @import { Direction } from "../base/types.js" */

/** A timer, and not frames, so that a resting page draws nothing. */
const POLL_MS = 8;
const DEAD_ZONE = 0.5;
/** By their numbers in the standard mapping. @type {Record<number, string>} */
const BUTTONS = {
  0: "confirm",
  1: "boost",
  4: "boost",
  5: "boost",
  6: "boost",
  7: "boost",
  9: "pause",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};

/** @param {Play} play */
export function listenToGamepads(play) {
  /** What each connected pad held at the last poll. @type {Map<number, Set<string>>} */
  const held = new Map();
  let timer = 0;

  function poll() {
    for (const [side, pad] of connectedPads().entries()) {
      const [before, now] = [held.get(pad.index), controlsHeld(pad)];
      held.set(pad.index, now);
      if (before?.has("boost") && !now.has("boost")) {
        play.boost(false);
      }
      for (const control of now) {
        if (!before?.has(control) && !isDialogOpen() && !halt.signal.aborted) {
          useDevice("gamepad");
          press(play, control, Math.min(side, 1));
        }
      }
    }
  }

  function pollWhileConnected() {
    clearInterval(timer);
    // The browser's list may lag behind its events, so the events are counted.
    timer = held.size > 0 ? setInterval(poll, POLL_MS) : 0;
  }

  listen(window, "gamepadconnected", ({ gamepad }) => {
    held.set(gamepad.index, new Set());
    useDevice("gamepad");
    pollWhileConnected();
  });
  listen(window, "gamepaddisconnected", ({ gamepad }) => {
    held.delete(gamepad.index);
    pollWhileConnected();
    play.pause();
    if (!timer) {
      useDevice();
    }
  });
}

function connectedPads() {
  return navigator.getGamepads().flatMap((pad) => (pad?.connected ? [pad] : []));
}

/** @param {Gamepad} pad */
function controlsHeld({ buttons, axes: [right = 0, down = 0] }) {
  const pressed = buttons.map((button, number) => (button.pressed ? BUTTONS[number] : undefined));
  return new Set(
    [...pressed, directionOf(right, down, DEAD_ZONE)].filter((control) => control !== undefined),
  );
}

/** @param {Play} play @param {string} control @param {number} side */
function press(play, control, side) {
  if (control === "boost") {
    play.boost(true);
  } else if (control !== "confirm" && control !== "pause") {
    play.steer(/** @type {Direction} */ (control), side);
  } else if (play.status.phase === "over") {
    play.restart();
  } else if (play.status.phase !== "running") {
    play.resume();
  } else if (control === "pause") {
    play.pause();
  }
}
