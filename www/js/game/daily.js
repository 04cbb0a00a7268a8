// Keeps today's game today's, in a tab that has been open past midnight.

import { listen } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { t } from "../base/words.js";
import { keeper } from "../storage/keeper.js";
import { openSetup } from "./open.js";

/** @import { Play } from "./play.js" */

/** The date of the daily on the board, if it was opened as that day's own. @type {number | null} */
let openedAsToday = null;

/** @param {Play} play @param {number} [day] A past one, or else today. */
export function openDay(play, day) {
  openedAsToday = null;
  openSetup(play, keeper.daily(day).setup);
}

/** @param {Play} play */
export function followDate(play) {
  /** A game that has begun keeps its date, and so does a race. */
  function turnOver() {
    const isWaiting = openedAsToday !== null && play.status.steps === 0 && !play.isRacing;
    if (isWaiting && !play.isWatching && openedAsToday !== keeper.daily().today) {
      openDay(play);
      notify("key", t("daily.new"));
    }
  }

  play.on("open", () => {
    const { daily, isOnTime } = play.identity;
    openedAsToday = isOnTime || daily === openedAsToday ? daily : null;
  });
  play.on("change", (_, events) => {
    if (play.status.phase === "ready" || events.includes("started")) {
      turnOver();
    }
  });
  // A tab that is looked at again may have slept through midnight.
  listen(window, "focus", () => play.refresh());
}
