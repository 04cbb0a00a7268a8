import { isDialogOpen } from "../base/dialog.js";
import { listen } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { focusBoard } from "../base/screen.js";
import { t } from "../base/words.js";
import { changeSettings, settings } from "../storage/settings.js";
import { useDevice } from "./device.js";
import { actionOf } from "./keys.js";

/** @import { Play } from "../game/play.js" */
/** @import { Direction } from "../base/types.js" */

/** @param {Play} play */
export function listenToKeyboard(play) {
  /** @type {Record<string, () => void>} */
  const commands = {
    boost: () => (play.isWatching ? play.togglePause() : play.boost(true)),
    pause: () => play.togglePause(),
    restart: () => play.restartByKey(),
    confirm: () => (play.status.phase === "paused" ? play.resume() : play.restart()),
    save() {
      play.pause();
      if (play.isSaved) {
        notify("key", t("save.done"));
      }
    },
    mute: () => toggle("muted"),
    hints: () => toggle("hints"),
    autopilot: () => play.setAutopilot(!play.status.autopilot),
    fastForward: () => play.toggleFastForward(),
  };

  listen(window, "keydown", (event) => {
    const action = actionOf(event.code);
    if (!action || belongsElsewhere(event)) {
      return;
    }
    event.preventDefault();
    // A held key is one press: it must not restart after a crash. It does scrub through a replay.
    const isRepeatable = play.isWatching ? !(action in commands) : action === "boost";
    if (event.repeat && !isRepeatable) {
      return;
    }
    useDevice("keyboard");
    if (action in commands) {
      commands[action]();
    } else {
      const [direction, second] = action.split(".");
      // WASD is on the left, so it is the first player's.
      play.steer(/** @type {Direction} */ (direction), second ? 0 : 1);
    }
    // Space now boosts, and does not press whichever button had the focus.
    if (play.status.phase === "running") {
      focusBoard();
    }
  });

  listen(window, "keyup", (event) => actionOf(event.code) === "boost" && play.boost(false));
}

/** Whether the browser, a dialog or the control in focus has a use for a key. @param {KeyboardEvent} event */
function belongsElsewhere({ ctrlKey, altKey, metaKey, code, target }) {
  if (ctrlKey || altKey || metaKey || isDialogOpen()) {
    return true;
  }
  const isList = target instanceof HTMLSelectElement;
  return /^Arrow/.test(code)
    ? isList || target instanceof HTMLInputElement
    : /^Space|Enter$/.test(code) && (isList || target instanceof HTMLButtonElement);
}

/** @param {"muted" | "hints"} name */
function toggle(name) {
  changeSettings({ [name]: !settings[name] });
  notify("key", t(`${name}.${settings[name] ? "on" : "off"}`));
}
