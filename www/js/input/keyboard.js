// Keys, as commands.

import { isDialogOpen } from "../base/dialog.js";
import { listen } from "../base/dom.js";
import { focusBoard } from "../base/screen.js";
import { useDevice } from "./device.js";
import { isDirection } from "./direction.js";
import { codeOf, learnKey } from "./keyboard-layout.js";
import { actionOf, shortcutOf } from "./keys.js";

/** @import { Play } from "../game/play.js" */
/** @import { SendCommand } from "./commands.js" */

/** @param {Play} play @param {SendCommand} send */
export function listenToKeyboard(play, send) {
  listen(window, "keydown", (event) => {
    const hasModifier = event.ctrlKey || event.altKey || event.metaKey;
    if (!hasModifier) {
      learnKey(event);
    }
    const action = hasModifier ? shortcutOf(event) : actionOf(event, play.people);
    if (isDialogOpen()) {
      // The browser closes the dialog by itself.
      return action?.command === "escape" && send("escape");
    }
    if (!action || belongsToControl(event)) {
      return;
    }
    event.preventDefault();
    if (event.repeat && !isRepeatable(play, action.command)) {
      return;
    }
    useDevice("keyboard");
    const hasNoBoost = play.isWatching || (play.status.phase === "paused" && !play.isTicking);
    send(action.command === "boost" && hasNoBoost ? "pause" : action.command, action.player);
    // Space now boosts, and does not press whichever button had the focus.
    if (play.status.phase === "running") {
      focusBoard();
    }
  });

  listen(
    window,
    "keyup",
    (event) => actionOf(event, play.people)?.command === "boost" && send("stopBoost"),
  );

  // A clicked button keeps the focus, and Space would press it again when it should boost.
  listen(window, "mouseup", () => {
    if (document.activeElement instanceof HTMLButtonElement && !isDialogOpen()) {
      focusBoard();
    }
  });
}

/**
 * A held key is one press, unless it boosts, or steps through a replay or a puzzle's moves.
 * @param {Play} play @param {string} command
 */
function isRepeatable({ isWatching, status }, command) {
  if (isWatching) {
    return isDirection(command);
  }
  const isUndoOrRedo = command === "undo" || command === "redo";
  return isUndoOrRedo ? status.puzzle : command === "boost" && status.phase === "running";
}

/** Whether the control in focus has a use for a key. @param {KeyboardEvent} event */
function belongsToControl(event) {
  const [{ target }, code] = [event, codeOf(event)];
  const isList = target instanceof HTMLSelectElement;
  return /^Arrow/.test(code)
    ? isList || target instanceof HTMLInputElement
    : /^Space|Enter$/.test(code) && (isList || target instanceof HTMLButtonElement);
}
