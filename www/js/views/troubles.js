// Tells of trouble with storage, asks the browser to keep it, and clears notices once play goes on.

import { expireNotices, notify, withdraw } from "../base/notices.js";
import { t } from "../base/words.js";
import { askToPersist } from "../storage/persistence.js";
import { onTrouble } from "../storage/store.js";

/** @import { Play } from "../game/play.js" */

/** A player who has not started again by then has stopped to look at the result. */
const QUIET_MS = 3000;

/** @param {Play} play */
export function showTroubles(play) {
  play.on("change", (_, events) => {
    if (events.includes("ended") && play.isNewBest) {
      setTimeout(() => play.status.phase === "over" && askToPersist(), QUIET_MS);
    }
  });
  onTrouble((trouble) => notify(trouble, t(`storage.${trouble}`)));
  play.on("change", (before) => {
    if (play.status.phase === "running" && before.phase !== "running" && !play.isWatching) {
      withdraw("save");
      expireNotices();
    }
  });
}
