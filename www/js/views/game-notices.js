// Offers to undo a restart or the autopilot, for as long as that can be done.

import { notify, withdraw } from "../base/notices.js";
import { t } from "../base/words.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function offerUndo(play) {
  let offered = play.report.undoes;
  play.on("change", (_, events) => {
    const { undoes } = play.report;
    if (!undoes) {
      withdraw("undo");
    } else if (undoes !== offered || events.includes("opened")) {
      notify("undo", t(`${undoes}.done`), { label: t("undo"), act: () => play.undo() });
    }
    offered = undoes;
  });
}
