// Keys, as commands.

import { isDialogOpen } from "../base/dialog.js";
import { listen } from "../base/dom.js";
import { focusBoard } from "../base/screen.js";
import { useDevice } from "./device.js";
import { isDirection } from "./direction.js";
import { actionOf, chordOf } from "./keys.js";
import { learnKey, placeOf } from "./layout.js";

/** @import { Play } from "../game/play.js" */
/** @import { Give } from "./commands.js" */

/** @param {Play} play @param {Give} give */
export function listenToKeyboard(play, give) {
  listen(window, "keydown", (event) => {
    const isChord = event.ctrlKey || event.altKey || event.metaKey;
    if (!isChord) {
      learnKey(event);
    }
    const action = isChord ? chordOf(event) : actionOf(event, play.people);
    if (isDialogOpen()) {
      // The browser closes the dialog by itself.
      return action?.command === "escape" && give("escape");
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
    give(action.command === "boost" && hasNoBoost ? "pause" : action.command, action.player);
    // Space now boosts, and does not press whichever button had the focus.
    if (play.status.phase === "running") {
      focusBoard();
    }
  });

  listen(
    window,
    "keyup",
    (event) => actionOf(event, play.people)?.command === "boost" && give("easeOff"),
  );

  // A clicked button keeps the focus, and Space would press it again when it should boost.
  listen(window, "mouseup", () => {
    if (document.activeElement instanceof HTMLButtonElement && !isDialogOpen()) {
      focusBoard();
    }
  });
}

/** A held key is one press, unless it boosts, or steps through a replay or a puzzle's moves. @param {Play} play @param {string} command */
function isRepeatable({ isWatching, status }, command) {
  if (isWatching) {
    return isDirection(command);
  }
  const isUndoOrRedo = command === "undo" || command === "redo";
  return isUndoOrRedo ? status.puzzle : command === "boost" && status.phase === "running";
}

/** Whether the control in focus has a use for a key. @param {KeyboardEvent} event */
function belongsToControl(event) {
  const [{ target }, place] = [event, placeOf(event)];
  const isList = target instanceof HTMLSelectElement;
  return /^Arrow/.test(place)
    ? isList || target instanceof HTMLInputElement
    : /^Space|Enter$/.test(place) && (isList || target instanceof HTMLButtonElement);
}
