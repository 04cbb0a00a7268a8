// Notices about the game on the board: what the board cannot show, what can be undone, and trouble
// with storage. They go once play goes on.

import { clearToast, expireNotices, notify, withdraw } from "../base/notices.js";
import { t } from "../base/words.js";
import { onTrouble } from "../storage/store.js";

/** @import { Play } from "../game/play.js" */

/** The words for an event. @type {Record<string, string>} */
const EXPLAINED = { newDay: "daily.new", filledByArrows: "arrows.full" };

/** @param {Play} play */
export function showGameNotices(play) {
  play.on("change", (_, events) => {
    for (const event of events.filter((name) => name in EXPLAINED)) {
      notify("key", t(EXPLAINED[event]));
    }
  });
  onTrouble((trouble) => notify(trouble, t(`storage.${trouble}`)));
  play.on("open", clearToast);
  play.on("change", (before) => {
    if (play.status.phase !== before.phase) {
      clearToast();
    }
    if (play.status.phase === "running" && before.phase !== "running" && !play.isWatching) {
      withdraw("save");
      expireNotices();
    }
  });
  offerUndo(play);
}

/** @param {Play} play */
function offerUndo(play) {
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
