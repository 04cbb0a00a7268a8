// Offers to undo a restart, for as long as that can be done.

import { notify, withdraw } from "../base/notices.js";
import { t } from "../base/words.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function offerUndo(play) {
  play.on("open", () => {
    if (play.canUndoRestart) {
      notify("undo", t("restart.done"), { label: t("undo"), act: () => play.undo() });
    }
  });
  play.on("change", () => play.canUndoRestart || withdraw("undo"));
}
