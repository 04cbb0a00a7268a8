// Tells the controller what it cannot see: settings, other tabs, time passing, and the player leaving.

import { shownDialog } from "../base/dialog.js";
import { halt, listen } from "../base/dom.js";
import { onSettings, settings } from "../storage/settings.js";
import { onOtherTab } from "../storage/store.js";

/** @import { Play } from "./play.js" */

/** A phone may end a hidden page without another event. */
const AUTOSAVE_MS = 3000;

/** @param {Play} play */
export function followEnvironment(play) {
  followSettings(play);
  autosave(play);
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
