// The moments, outside the game's own events, at which the keeper is shown it.

import { halt, listen } from "../base/dom.js";
import { onOtherTab } from "../storage/store.js";

/** @import { Play } from "./play.js" */

/** A phone may end a hidden page without another event. */
const AUTOSAVE_MS = 3000;

/** @param {Play} play */
export function keepProgress(play) {
  let autosave = 0;
  play.on("change", () => {
    if (play.status.phase !== "running") {
      clearInterval(autosave);
      autosave = 0;
    } else {
      autosave ||= setInterval(() => halt.signal.aborted || play.keep(), AUTOSAVE_MS);
    }
  });
  listen(window, "blur", () => play.pause());
  listen(window, "pagehide", () => play.pause());
  listen(document, "visibilitychange", () => document.hidden && play.pause());
  onOtherTab(() => play.follow());
}
