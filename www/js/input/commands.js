// What a key, a finger or a gamepad can ask for, and when a press is a slip that asks for nothing.

import { isDialogOpen } from "../base/dialog.js";
import { notify } from "../base/notices.js";
import { t } from "../base/words.js";
import { openLevel, race } from "../game/open.js";
import { giveHint } from "../game/puzzle.js";
import { changeSettings, settings } from "../storage/settings.js";
import { isDirection } from "./direction.js";

/** @import { Play } from "../game/play.js" */

/**
 * Gives a direction or a command. The seat matters where several people play.
 * @typedef {(command: string, seat?: number) => void} Give
 */

/** A press this soon after the screen has changed was meant for the screen before. */
const DEAF_MS = 500;

let crashedAt = -Infinity;
let stoppedAt = -Infinity;

/** @param {number} moment */
export function isRecent(moment) {
  return performance.now() - moment < DEAF_MS;
}

/** Whether a press now was still meant for the snake that has just crashed. @param {Play} play */
export function isLate({ status: { phase }, restartsAtOnce }) {
  return isRecent(crashedAt) && (phase === "over" || (phase === "ready" && restartsAtOnce));
}

/** @param {Play} play @returns {Give} */
export function createCommands(play) {
  play.on("change", (_, events) => {
    if (events.includes("ended") && !play.isWatching) {
      crashedAt = performance.now();
    }
  });

  /** @type {Record<string, (seat: number) => void>} */
  const commands = {
    boost: () => play.boost(true),
    easeOff: () => play.boost(false),
    pause: () => play.togglePause(),
    escape: () => (play.draft && !isDialogOpen() ? play.edit(play.draft) : stopOrGoOn(play)),
    confirm: () => goOn(play),
    ready: (seat) => isLate(play) || play.getReady(seat),
    restart: () => play.restartByKey(),
    undo: () => play.undo(),
    save: () => save(play),
    mute: () => toggle("muted"),
    hints: () => (play.status.puzzle ? giveHint(play) : toggle("hints")),
    autopilot: () => play.setAutopilot(!play.status.autopilot),
    fastForward: () => play.toggleFastForward(),
  };

  return (command, seat = 0) => {
    if (!isDirection(command)) {
      commands[command](seat);
    } else if (!isLate(play)) {
      if (play.status.invitation) {
        race(play);
      }
      play.steer(command, seat);
    }
  };
}

/** Whatever stops things is often pressed twice, to be sure. @param {Play} play */
function stopOrGoOn(play) {
  if (isDialogOpen() || play.isTicking) {
    play.pause();
    stoppedAt = performance.now();
  } else if (!isRecent(stoppedAt)) {
    play.togglePause();
  }
}

/** Never ends a game or starts a snake off, so a second press is harmless. @param {Play} play */
function goOn(play) {
  if (play.status.invitation) {
    race(play);
  } else if (play.status.stars > 0 && play.level?.next && !play.isWatching) {
    openLevel(play, play.level.next);
  } else if (play.status.phase === "over") {
    play.restart();
  } else if (play.status.phase === "paused") {
    play.resume();
  }
}

/** @param {Play} play */
function save(play) {
  play.pause();
  if (play.isSaved) {
    notify("key", t("save.done"));
  }
}

/** @param {"muted" | "hints"} name */
function toggle(name) {
  changeSettings({ [name]: !settings[name] });
  notify("key", t(`${name}.${settings[name] ? "on" : "off"}`));
}
