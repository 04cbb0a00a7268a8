// A level's hints. Its nudge comes first and costs nothing, and then the solver is asked.

import { notify, withdraw } from "../base/notices.js";
import { joinSentences, t } from "../base/words.js";
import { solve } from "./solver.js";

/** @import { Play } from "./play.js" */

/** The games whose nudge has been shown. A restart makes a new game, so it can be read again. */
const nudged = new WeakSet();

/** @param {Play} play */
export function askForHint(play) {
  const { level, identity, status, report } = play;
  const canSolve = status.puzzle && (status.phase !== "over" || report.isAfterFatalStep);
  if (level?.nudge && !(canSolve && nudged.has(identity))) {
    nudged.add(identity);
    notify("hint", joinSentences([level.nudge, canSolve && t("hint.more")]));
  } else if (canSolve) {
    askSolver(play);
  }
}

/** Tells the next step from where the player stands, or how far to undo. @param {Play} play */
async function askSolver(play) {
  // Every way on from a fatal step begins by taking it back.
  if (play.report.isAfterFatalStep) {
    play.undo();
  }
  const { game, identity } = play;
  const replay = game.replay();
  const isUnchanged = () => play.identity === identity && game.replay() === replay;
  let isSlow = false;
  const goesOn = () => {
    const isWanted = isUnchanged();
    if (isWanted && !isSlow) {
      isSlow = true;
      notify("hint", t("hint.thinking"));
    }
    return isWanted;
  };
  const search = await solve(game, { mayUndo: true, goesOn });
  if (!search || !isUnchanged()) {
    return;
  }
  if (search.verdict === "solved") {
    const { undo, moves } = search;
    play.controller.takeHint(undo ? undefined : moves[0]);
    play.refresh();
    const advice = undo ? t("hint.undo", { count: undo }) : t("hint.go", { way: t(moves[0]) });
    notify("hint", `${advice} ${t("hint.helped")}`);
  } else {
    notify("hint", t(`hint.${search.verdict}`));
  }
}

/** A hint is about one position. @param {Play} play */
export function forgetHints(play) {
  play.on("open", () => withdraw("hint"));
  play.on("change", (before) => play.status.steps !== before.steps && withdraw("hint"));
}
