// Keys, as commands.

import { isDialogOpen } from "../base/dialog.js";
import { listen } from "../base/dom.js";
import { focusBoard } from "../base/screen.js";
import { useDevice } from "./device.js";
import { isDirection } from "./direction.js";
import { actionOf } from "./keys.js";
import { learnKey, placeOf } from "./layout.js";

/** @import { Play } from "../game/play.js" */
/** @import { Give } from "./commands.js" */

/** @param {Play} play @param {Give} give */
export function listenToKeyboard(play, give) {
  listen(window, "keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) {
      return;
    }
    learnKey(event);
    const action = actionOf(event, play.people);
    if (isDialogOpen()) {
      // The browser closes it.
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
    give(action.command === "boost" && hasNoBoost ? "pause" : action.command, action.seat);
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
}

/** A held key is one press, unless it boosts or scrubs through a replay. @param {Play} play @param {string} command */
function isRepeatable({ isWatching, status }, command) {
  return isWatching ? isDirection(command) : command === "boost" && status.phase === "running";
}

/** Whether the control in focus has a use for a key. @param {KeyboardEvent} event */
function belongsToControl(event) {
  const [{ target }, place] = [event, placeOf(event)];
  const isList = target instanceof HTMLSelectElement;
  return /^Arrow/.test(place)
    ? isList || target instanceof HTMLInputElement
    : /^Space|Enter$/.test(place) && (isList || target instanceof HTMLButtonElement);
}
