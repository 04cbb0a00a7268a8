// Sees that nothing is lost: saves the game as it goes, and enters it in the records at its end.

import { halt, listen } from "../base/dom.js";
import { addRecord, loadRecords } from "../storage/records.js";
import { dropSave, writeSave } from "../storage/saves.js";
import { onOtherTab } from "../storage/store.js";

/** @import { Play } from "./play.js" */

const AUTOSAVE_MS = 3000;

/** @param {Play} play */
export function keepProgress(play) {
  let tallySetup = "";
  let autosave = 0;
  /** Whether this game is in the records already, from before it had help. */
  let isEntered = false;

  function save() {
    if (play.isUnderWay && !halt.signal.aborted) {
      play.isSaved = writeSave(play.game, play.setup);
    }
    return play.isSaved;
  }

  function enter() {
    const { phase, score, rank, helped } = play.status;
    const hasEaten = rank.title > 0 || rank.eaten > 0;
    // A game given up before its first apple is not worth a line in the records.
    if (phase === "over" || hasEaten) {
      loadRecords();
      play.isNewBest = hasEaten && !helped && score > play.best;
      addRecord(play.game, isEntered);
      isEntered = true;
    }
  }

  // What was earned before the help stands, so that one stray key costs no score.
  play.on("help", enter);

  play.on("open", () => {
    isEntered = false;
    play.isSaved = play.status.phase === "paused" && !play.isWatching;
    if (play.setup !== tallySetup) {
      tallySetup = play.setup;
      play.tally = [0, 0];
    }
  });

  play.on("end", () => {
    const { helped, winner } = play.status;
    dropSave(play.identity);
    play.isSaved = false;
    enter();
    if (winner !== null && !helped) {
      play.tally[winner] += 1;
    }
  });

  // A game that is only looked at is never written, so it cannot undo another tab's progress.
  play.on("change", (before) => {
    const { phase, steps } = play.status;
    if (phase !== before.phase) {
      clearInterval(autosave);
      autosave = phase === "running" ? setInterval(save, AUTOSAVE_MS) : 0;
    }
    if (phase === "paused" && (before.phase !== "paused" || steps !== before.steps)) {
      save();
    }
  });

  listen(window, "blur", () => play.pause());
  listen(window, "pagehide", () => play.pause());
  listen(document, "visibilitychange", () => document.hidden && play.pause());
  onOtherTab((key) => {
    if (key.startsWith("records")) {
      loadRecords();
      play.refresh();
    }
  });
  loadRecords();
}
