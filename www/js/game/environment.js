// What the controller cannot see or reach: settings, other tabs, timers, and the player leaving.

import { shownDialog } from "../base/dialog.js";
import { halt, listen } from "../base/dom.js";
import { askToPersist } from "../storage/persistence.js";
import { onSettings, settings } from "../storage/settings.js";
import { onOtherTab } from "../storage/store.js";

/** @import { Play } from "./play.js" */

/** A phone may end a hidden page without another event. */
const AUTOSAVE_MS = 3000;

/** A player who has not started again by then has stopped to look at the result. */
const RESTING_MS = 3000;

/** @param {Play} play */
export function followEnvironment(play) {
  followSettings(play);
  autosave(play);
  persistAfterBest(play);
  listen(window, "blur", () => play.pause());
  listen(window, "pagehide", () => play.pause());
  listen(document, "visibilitychange", () => document.hidden && play.pause());
  onOtherTab(() => play.send("followStorage"));
  // A tab that is looked at again may have slept through midnight.
  listen(window, "focus", () => play.refresh());
}

/** @param {Play} play */
function followSettings(play) {
  function passOn() {
    const { hints, firstTo, rules, chosenAt } = settings;
    play.controller.setPreferences(hints, firstTo, rules, chosenAt);
  }

  passOn();
  onSettings((changes) => {
    passOn();
    const showHints = () => play.send("hints" in changes ? "applyHints" : "offerHints");
    // Hints that are turned on and off again behind a menu were never seen, and cost nothing.
    const dialog = shownDialog();
    if (dialog) {
      dialog.addEventListener("close", showHints);
    } else {
      showHints();
    }
  });
}

/** @param {Play} play */
function autosave(play) {
  let timer = 0;
  play.on("change", () => {
    if (play.status.phase !== "running") {
      clearInterval(timer);
      timer = 0;
    } else {
      timer ||= setInterval(() => halt.signal.aborted || play.send("autosave"), AUTOSAVE_MS);
    }
  });
}

/** A new best is worth asking the browser to keep. @param {Play} play */
function persistAfterBest(play) {
  play.on("change", (_, events) => {
    if (events.includes("ended") && play.isNewBest) {
      setTimeout(() => play.status.phase === "over" && askToPersist(), RESTING_MS);
    }
  });
}
