// The length of a match, which is the player's choice and no part of the rules.

import { Internal } from "../../snake.js";
import { onSettings, settings } from "../storage/settings.js";

/** @param {import("./play.js").Play} play */
export function offerMatches(play) {
  const apply = () => Internal.setFirstTo(play.game, settings.firstTo);
  play.on("open", apply);
  onSettings(() => {
    if (play.status.firstTo !== settings.firstTo) {
      apply();
      play.refresh();
    }
  });
}
