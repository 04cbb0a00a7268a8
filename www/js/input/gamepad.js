// Gamepads, which have no events for their buttons and are polled while one is connected.

import { isDialogOpen } from "../base/dialog.js";
import { halt, listen } from "../base/dom.js";
import { focusBoard } from "../base/screen.js";
import { isLate } from "./commands.js";
import { device, useDevice } from "./device.js";
import { isDirection } from "./direction.js";
import { activate, enterControls, isBrowsing, leaveControls, moveFocus } from "./focus.js";
import { Pad } from "./pad.js";

/** @import { Play } from "../game/play.js" */
/** @import { Give } from "./commands.js" */
/** @typedef {{ pad: Pad, held: Set<string>, repeatAt: number }} Connection */

/** A timer, and not frames, so that a resting page draws nothing. */
const POLL_MS = 8;
/** How a held direction repeats in a menu. */
const REPEAT = { after: 400, every: 120 };

/** @param {Play} play @param {Give} give */
export function listenToGamepads(play, give) {
  /** By the browser's index. @type {Map<number, Connection>} */
  const connections = new Map();
  /** Pads in the order of their first press. One that is unplugged leaves a gap. @type {(Connection | undefined)[]} */
  const seats = [];
  let timer = 0;

  /** @param {Connection} connection */
  function seatOf(connection) {
    if (!seats.includes(connection)) {
      seats[[...seats, undefined].indexOf(undefined)] = connection;
    }
    return seats.indexOf(connection);
  }

  /** @param {Connection} connection @param {Gamepad} gamepad */
  function poll(connection, gamepad) {
    const [before, held] = [connection.held, connection.pad.read(gamepad)];
    connection.held = held;
    if (boosts(before) && !boosts(held)) {
      give("easeOff");
    }
    for (const control of before) {
      if (!held.has(control)) {
        isTaken(control, false);
      }
    }
    for (const control of held) {
      if (!before.has(control)) {
        useDevice("gamepad");
        // A turn that is held through a crash must not wander over the card.
        connection.repeatAt =
          isInMenus(play) && !isLate(play) ? performance.now() + REPEAT.after : Infinity;
        press(control, seatOf(connection), held);
      } else if (
        isDirection(control) &&
        performance.now() >= connection.repeatAt &&
        isInMenus(play)
      ) {
        connection.repeatAt = performance.now() + REPEAT.every;
        pressInMenus(control);
      }
    }
  }

  /** @param {string} control @param {number} seat @param {Set<string>} held */
  function press(control, seat, held) {
    if (isLate(play)) {
      return;
    }
    if (control === "menu" && play.draft && !isDialogOpen()) {
      return give("escape");
    }
    const hasClock = !play.status.puzzle || play.status.phase === "over";
    if (control === "start" && !isDialogOpen() && play.status.phase !== "ready" && hasClock) {
      pressStart(seat, held);
    } else if (
      control === "back" &&
      play.status.puzzle &&
      !isDialogOpen() &&
      (play.status.stuck || !isBrowsing())
    ) {
      give("undo");
    } else if (isInMenus(play)) {
      pressInMenus(control);
    } else if (control === "menu" || control === "start") {
      play.pause();
      enterControls();
    } else if (control === "confirm") {
      const isAwaited = play.status.phase === "ready";
      give(play.isWatching ? "pause" : isAwaited ? "ready" : "confirm", seat);
    } else {
      give(control === "back" ? "boost" : control, seat);
    }
  }

  /** @param {number} seat @param {Set<string>} held */
  function pressStart(seat, held) {
    const { phase, count } = play.status;
    const turn = [...held].find(isDirection);
    // A direction held while resuming is a turn, for a snake that was paused at a wall.
    if (turn && phase === "paused" && !play.isWatching) {
      give(turn, seat);
    }
    if (play.status.phase === phase && play.status.count === count) {
      give(phase === "over" ? "confirm" : "pause");
    }
  }

  function pollWhileConnected() {
    clearInterval(timer);
    // The browser's list may lag behind its events, so the events are counted.
    timer = connections.size > 0 ? setInterval(pollAll, POLL_MS) : 0;
  }

  function pollAll() {
    for (const gamepad of navigator.getGamepads()) {
      const connection = connections.get(gamepad?.index ?? -1);
      if (gamepad && connection && !halt.signal.aborted) {
        poll(connection, gamepad);
      }
    }
  }

  listen(window, "gamepadconnected", ({ gamepad }) => {
    const pad = new Pad();
    pad.read(gamepad);
    connections.set(gamepad.index, { pad, held: new Set(), repeatAt: Infinity });
    useDevice("gamepad");
    pollWhileConnected();
  });

  listen(window, "gamepaddisconnected", ({ gamepad }) => {
    const seat = seats.findIndex((seated) => seated && seated === connections.get(gamepad.index));
    if (seat >= 0) {
      seats[seat] = undefined;
    }
    connections.delete(gamepad.index);
    play.pause();
    pollWhileConnected();
    if (!timer) {
      useDevice();
    }
  });

  // A card shows at once what the bottom button will do, and gives the D-pad back when it goes.
  play.on("change", () => {
    if (device() === "gamepad" && !isDialogOpen()) {
      if (hasCard(play)) {
        enterControls();
      } else if (isBrowsing() && !play.isWatching) {
        focusBoard();
      }
    }
  });
}

/** What has the focus may have its own use for a control, as the editor's map has. @param {string} control @param {boolean} isDown */
function isTaken(control, isDown) {
  const event = new CustomEvent("pad", { detail: { control, isDown }, cancelable: true });
  return document.activeElement?.dispatchEvent(event) === false;
}

/** @param {string} control */
function pressInMenus(control) {
  if (isTaken(control, true)) {
    return;
  }
  if (isDirection(control)) {
    moveFocus(control);
  } else if (control === "confirm") {
    activate();
  } else if (control !== "boost") {
    leaveControls();
  }
}

/** @param {Set<string>} held */
function boosts(held) {
  return held.has("boost") || held.has("back");
}

/** @param {Play} play */
function hasCard({ isWatching, status: { phase, puzzle, stuck, invitation, count } }) {
  return isWatching
    ? invitation !== null
    : phase === "over" || (puzzle ? stuck : phase === "paused" && !count);
}

/** Whether the D-pad moves the focus, and not the snake. @param {Play} play */
function isInMenus(play) {
  return isDialogOpen() || hasCard(play) || isBrowsing();
}
