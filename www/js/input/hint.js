// Asking for a hint. A level's nudge comes first and costs nothing, and then the solver is asked.

import { notify } from "../base/notices.js";
import { joinSentences, t } from "../base/words.js";
import { giveHint } from "../game/puzzle.js";

/** @import { Play } from "../game/play.js" */

/** The games whose nudge has been shown. A restart makes a new game, so it can be read again. */
const nudged = new WeakSet();

/** @param {Play} play */
export function askForHint(play) {
  const { level, identity, status } = play;
  const canSolve = status.puzzle && status.phase !== "over";
  if (level?.nudge && !(canSolve && nudged.has(identity))) {
    nudged.add(identity);
    notify("hint", joinSentences([level.nudge, canSolve && t("hint.more")]));
  } else {
    giveHint(play);
  }
}
