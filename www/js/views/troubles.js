// Tells of trouble with storage, and clears notices away once play goes on.

import { expireNotices, notify, withdraw } from "../base/notices.js";
import { t } from "../base/words.js";
import { onTrouble } from "../storage/store.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function showTroubles(play) {
  onTrouble((trouble) => notify(trouble, t(`storage.${trouble}`)));
  play.on("change", (before) => {
    if (play.status.phase === "running" && before.phase !== "running" && !play.isWatching) {
      withdraw("save");
      expireNotices();
    }
  });
}
