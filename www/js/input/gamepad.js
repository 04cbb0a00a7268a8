// Gamepads, which have no events for their buttons and are polled while one is connected.

import { isDialogOpen } from "../base/dialog.js";
import { halt, listen } from "../base/dom.js";
import { repeatedActionOf, startRepeating } from "../base/repeat.js";
import { focusBoard } from "../base/screen.js";
import { isJustAfterCrash } from "./commands.js";
import { device, useDevice } from "./device.js";
import { isDirection } from "./direction.js";
import {
  activate,
  focusMainControl,
  hasControlFocus,
  leaveControls,
  moveFocus,
} from "./gamepad-focus.js";
import { GamepadReader } from "./gamepad-reader.js";

/** @import { Play } from "../game/play.js" */
/** @import { SendCommand } from "./commands.js" */
/** @typedef {{ reader: GamepadReader, held: Set<string>, repeating?: { control: string, stop: () => void } }} Connection */
/** @typedef {(() => unknown) | undefined} Repeat */

/** A timer, and not frames, so that a resting page draws nothing. */
const POLL_MS = 8;

/** @param {Play} play @param {SendCommand} send */
export function listenToGamepads(play, send) {
  /** By the browser's index. @type {Map<number, Connection>} */
  const connections = new Map();
  /**
   * Gamepads in the order of their first press. One that is unplugged leaves a gap.
   * @type {(Connection | undefined)[]}
   */
  const players = [];
  let timer = 0;

  /** @param {Connection} connection */
  function playerOf(connection) {
    if (!players.includes(connection)) {
      players[[...players, undefined].indexOf(undefined)] = connection;
    }
    return players.indexOf(connection);
  }

  /** @param {Connection} connection @param {Gamepad} gamepad */
  function poll(connection, gamepad) {
    const [before, held] = [connection.held, connection.reader.read(gamepad)];
    connection.held = held;
    if (boosts(before) && !boosts(held)) {
      send("stopBoost");
    }
    for (const control of before) {
      if (!held.has(control)) {
        offerToFocus(control, false);
      }
    }
    if (connection.repeating && !held.has(connection.repeating.control)) {
      stopRepeating(connection);
    }
    for (const control of held) {
      if (!before.has(control)) {
        useDevice("gamepad");
        stopRepeating(connection);
        const again = press(control, playerOf(connection), held);
        connection.repeating = again && { control, stop: startRepeating(again) };
      }
    }
  }

  /**
   * @param {string} control @param {number} player @param {Set<string>} held
   * @returns {Repeat} What to do again and again while the control is held.
   */
  function press(control, player, held) {
    if (isJustAfterCrash(play)) {
      return undefined;
    }
    const { puzzle, phase, stuck } = play.status;
    const isOnPage = !isDialogOpen();
    const canPause = !puzzle || phase === "over";
    if (control === "menu" && play.draft && isOnPage) {
      send("escape");
    } else if (control === "start" && isOnPage && phase !== "ready" && canPause) {
      pressStart(player, held);
    } else if (/back|redo/.test(control) && puzzle && isOnPage && (stuck || !hasControlFocus())) {
      const step = () => play.status.puzzle && send(control === "back" ? "undo" : "redo");
      step();
      return step;
    } else if (isInMenus(play)) {
      const again = pressInMenus(control);
      return isDirection(control) ? () => isInMenus(play) && pressInMenus(control) : again;
    } else if (control === "menu" || control === "start") {
      play.pause();
      focusMainControl();
    } else if (control === "confirm") {
      send(play.isWatching ? "pause" : phase === "ready" ? "ready" : "confirm", player);
    } else if (control !== "redo") {
      send(control === "back" ? "boost" : control, player);
    }
    return undefined;
  }

  /** @param {number} player @param {Set<string>} held */
  function pressStart(player, held) {
    const { phase, count } = play.status;
    const turn = [...held].find(isDirection);
    // A direction held while resuming is a turn, for a snake that was paused at a wall.
    if (turn && phase === "paused" && !play.isWatching) {
      send(turn, player);
    }
    if (play.status.phase === phase && play.status.count === count) {
      send(phase === "over" ? "confirm" : "pause");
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
    const reader = new GamepadReader();
    reader.read(gamepad);
    connections.set(gamepad.index, { reader, held: new Set() });
    useDevice("gamepad");
    pollWhileConnected();
  });

  listen(window, "gamepaddisconnected", ({ gamepad }) => {
    const connection = connections.get(gamepad.index);
    if (connection && players.includes(connection)) {
      players[players.indexOf(connection)] = undefined;
      stopRepeating(connection);
    }
    connections.delete(gamepad.index);
    play.pause();
    pollWhileConnected();
    if (!timer) {
      useDevice();
    }
  });

  // A card takes the focus, to show what the bottom button will press. When it goes, the D-pad steers again.
  play.on("change", () => {
    if (device() === "gamepad" && !isDialogOpen()) {
      if (hasCard(play)) {
        focusMainControl();
      } else if (hasControlFocus() && !play.isWatching) {
        focusBoard();
      }
    }
  });
}

/**
 * Offers a control to the element in focus, such as the editor's map, and says whether it took it.
 * @param {string} control @param {boolean} isDown
 */
function offerToFocus(control, isDown) {
  const event = new CustomEvent("pad", { detail: { control, isDown }, cancelable: true });
  return document.activeElement?.dispatchEvent(event) === false;
}

/** @param {Connection} connection */
function stopRepeating(connection) {
  connection.repeating?.stop();
  connection.repeating = undefined;
}

/** @param {string} control @returns {Repeat} */
function pressInMenus(control) {
  if (offerToFocus(control, true)) {
    return undefined;
  }
  if (isDirection(control)) {
    moveFocus(control);
  } else if (control === "confirm") {
    return repeatedActionOf(activate());
  } else if (control !== "boost" && control !== "redo") {
    leaveControls();
  }
  return undefined;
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
  return isDialogOpen() || hasCard(play) || hasControlFocus();
}
