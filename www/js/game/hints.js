// Hints make a game practice, so an earned game gets them only when its player asks, and sees them.

import { shownDialog } from "../base/dialog.js";
import { onSettings, settings } from "../storage/settings.js";

/** @import { Play } from "./play.js" */

/** @param {Play} play */
export function offerHints(play) {
  /** @param {boolean} isAsked */
  function show(isAsked) {
    const { steps, helped } = play.game.status();
    play.game.setHints(settings.hints && (isAsked || helped || steps === 0));
  }

  /** @param {boolean} isAsked */
  function showNow(isAsked) {
    show(isAsked);
    play.refresh();
  }

  play.on("open", () => show(false));
  onSettings((changes) => {
    const isAsked = "hints" in changes;
    const dialog = shownDialog();
    if (dialog) {
      dialog.addEventListener("close", () => showNow(isAsked));
    } else {
      showNow(isAsked);
    }
  });
}
