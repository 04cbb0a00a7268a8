// Arcade has no result card, so its last result stays on show until the next game starts.

import { describeResult } from "./result.js";

/** @import { Play } from "../game/play.js" */

/** @type {{ setup: string, scores: number[], verdict: string } | undefined} */
let last;

/** Ask on every change, so that it sees each game end. @param {Play} play */
export function lastRound(play) {
  const { phase, scores } = play.status;
  if (phase === "over" && play.restartsAtOnce && !play.isWatching && !play.hasRunItsCourse) {
    last = { setup: play.setup, scores, verdict: describeResult(play, false).verdict };
  } else if (phase !== "ready" || play.setup !== last?.setup) {
    last = undefined;
  }
  return last;
}
