// What a key, a finger or a gamepad can ask for, and when a press comes too late to count.

import { isDialogOpen } from "../base/dialog.js";
import { notify } from "../base/notices.js";
import { t } from "../base/words.js";
import { askForHint } from "../game/hint.js";
import { changeSettings, settings } from "../storage/settings.js";
import { isDirection } from "./direction.js";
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

/** @param {Play} play @returns {SendCommand} */
export function createCommands(play) {
  play.on("change", (_, events) => {
    if (events.includes("ended") && !play.isWatching) {
      crashedAt = performance.now();
    }
  });

  /** @type {Record<string, (player: number) => void>} */
  const commands = {
    boost: () => play.boost(true),
    stopBoost: () => play.boost(false),
    pause: () => play.send("togglePause"),
    escape: () => (play.draft && !isDialogOpen() ? play.edit(play.draft) : pauseOrResume(play)),
    confirm: () => confirm(play),
    ready: (player) => isJustAfterCrash(play) || play.getReady(player),
    restart: () => play.send("restartByKey"),
    undo: () => play.undo(),
    redo: () => play.send("redo"),
    save: () => save(play),
    mute: () => toggle("muted"),
    hints: () => (play.status.puzzle ? askForHint(play) : play.people === 1 && toggle("hints")),
    autopilot: () => play.send("autopilotByKey"),
    fastForward: () => play.send("toggleFastForward"),
  };

  return (command, player = 0) => {
    if (!isDirection(command)) {
      commands[command](player);
    } else if (!isJustAfterCrash(play)) {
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
    play.send("togglePause");
  }
}

/** Never ends a game or starts a snake off, so a second press is harmless. @param {Play} play */
function confirm(play) {
  if (play.status.stars > 0 && play.level?.openNext && !play.isWatching) {
    play.level.openNext();
  } else {
    play.send("confirm");
  }
}

/** @param {Play} play */
function save(play) {
  play.pause();
  if (play.report.saveStatus === "saved") {
    notify("key", t("save.done"));
  }
}

/** @param {"muted" | "hints"} name */
function toggle(name) {
  changeSettings({ [name]: !settings[name] });
  notify("key", t(`${name}.${settings[name] ? "on" : "off"}`));
}
