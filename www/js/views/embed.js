// Tells the page that embeds the game of each result, if it asked for that with `embed=1`.

import { isEmbedded } from "../base/host.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function reportToHost(play) {
  if (!isEmbedded) {
    return;
  }
  document.body.classList.add("embedded");
  play.on("change", (_, events) => {
    if (events.includes("ended") && !play.isWatching && parent !== window) {
      const { outcome, score, scores, winner, steps, elapsed: time, helped } = play.status;
      const game = { rules: play.identity.setup, replay: play.game.replay() };
      const result = { outcome, score, scores, winner, steps, time, helped, ...game };
      // A frame cannot know its parent's origin, and a result is no secret from whoever shows it.
      parent.postMessage({ type: "snake.result", ...result }, "*");
    }
  });
}
