// Starts the snake the way that input/early.js heard while the game was loading.

import { isDialogOpen } from "../base/dialog.js";
import { isDirection } from "../input/direction.js";

/** Time to see that the game has come, before the snake moves. */
const LOOK_MS = 600;

/** @param {import("../game/play.js").Play} play */
export function startAsHeard(play) {
  const { dataset } = document.body;
  // A blind press must not resume a saved game, move a replay or take a puzzle's step.
  const isWaiting = () =>
    play.status.phase === "ready" && !play.isWatching && !play.status.puzzle && !isDialogOpen();

  function start() {
    const { heard = "" } = dataset;
    delete dataset.heard;
    if (isDirection(heard) && isWaiting()) {
      play.steer(heard);
    }
  }

  if (dataset.heard) {
    setTimeout(start, isWaiting() ? LOOK_MS : 0);
  }
}
