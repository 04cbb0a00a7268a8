// Under the Arcade preset a crash readies a new game at once, with no result card. So the last
// result stays on show until that game starts.

import { describeResult } from "./result.js";

/** @import { Play } from "../game/play.js" */

/** @type {{ setup: string, scores: number[], heading: string } | undefined} */
let last;

/** Call it before the views that ask for `lastRound` begin to listen. @param {Play} play */
export function followLastRound(play) {
  play.on("change", () => {
    const { phase, scores } = play.status;
    if (phase === "over" && play.restartsAtOnce && !play.isWatching && !play.hasRunItsCourse) {
      last = { setup: play.setup, scores, heading: describeResult(play).heading };
    } else if (phase !== "ready" || play.setup !== last?.setup) {
      last = undefined;
    }
  });
}

/** Nothing once the next game has started, or another has been opened. */
export function lastRound() {
  return last;
}
