// What a key, a finger or a gamepad can ask for, and when a press comes too late to count.

import { isDialogOpen } from "../base/dialog.js";
import { notify } from "../base/notices.js";
import { t } from "../base/words.js";
import { openLevel, race } from "../game/open.js";
import { changeSettings, settings } from "../storage/settings.js";
import { isDirection } from "./direction.js";
import { askForHint } from "./hint.js";
import { REACTION_MS } from "./layout-history.js";

/** @import { Play } from "../game/play.js" */

/**
 * Sends a direction or a command to the game. The player matters only where several people play.
 * @typedef {(command: string, player?: number) => void} SendCommand
 */

let crashedAt = -Infinity;
let escapedAt = -Infinity;

/** Whether a press now comes too soon to be an answer to what happened at a moment. @param {number} moment */
export function isWithinReactionTime(moment) {
  return performance.now() - moment < REACTION_MS;
}

/** Whether a press now was still meant for the snake that has just crashed. @param {Play} play */
export function isJustAfterCrash({ status: { phase }, restartsAtOnce }) {
  return (
    isWithinReactionTime(crashedAt) && (phase === "over" || (phase === "ready" && restartsAtOnce))
  );
}

/** Whether a puzzle has ended in a step that can be taken back. @param {Play} play */
export function isAfterFatalStep({ status, hasRunItsCourse, isRacing, isWatching }) {
  return status.puzzle && status.phase === "over" && !hasRunItsCourse && !isRacing && !isWatching;
}

/** @param {Play} play @returns {SendCommand} */
export function createCommands(play) {
  play.on("change", (_, events) => {
    if (events.includes("ended") && !play.isWatching) {
      crashedAt = performance.now();
    }
  });

  /** @type {Record<string, (player: number) => void>} */
  const commands = {
    // Boost speeds up every snake, so it is off when several people play.
    boost: () => play.boost(play.people === 1),
    stopBoost: () => play.boost(false),
    pause: () => play.togglePause(),
    escape: () => (play.draft && !isDialogOpen() ? play.edit(play.draft) : pauseOrResume(play)),
    confirm: () => confirm(play),
    ready: (player) => isJustAfterCrash(play) || play.getReady(player),
    restart: () => play.restartByKey(),
    undo: () => play.undo(),
    save: () => save(play),
    mute: () => toggle("muted"),
    hints: () => (play.status.puzzle ? askForHint(play) : toggle("hints")),
    autopilot: () => play.setAutopilot(!play.status.autopilot),
    fastForward: () => play.toggleFastForward(),
  };

  return (command, player = 0) => {
    if (!isDirection(command)) {
      commands[command](player);
    } else if (!isJustAfterCrash(play)) {
      if (play.status.invitation) {
        race(play);
      }
      play.steer(command, player);
    }
  };
}

/** Esc is often pressed twice, to be sure, and the second press must not resume. @param {Play} play */
function pauseOrResume(play) {
  if (isDialogOpen() || play.isTicking) {
    play.pause();
    escapedAt = performance.now();
  } else if (!isWithinReactionTime(escapedAt)) {
    play.togglePause();
  }
}

/** Never ends a game or starts a snake off, so a second press is harmless. @param {Play} play */
function confirm(play) {
  if (play.status.invitation) {
    race(play);
  } else if (play.status.stars > 0 && play.level?.next && !play.isWatching) {
    openLevel(play, play.level.next);
  } else if (isAfterFatalStep(play)) {
    play.undo();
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
