// The menu buttons. Their menus load on first use, since play does not need them.

import { listen } from "../base/dom.js";
import { loadPart } from "../base/lazy.js";
import { keeper } from "../storage/keeper.js";
import { waysToEditor } from "./editing.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function offerMenus(play) {
  markDaily(play);
  for (const button of document.querySelectorAll("[data-menu]")) {
    listen(button, "click", async () => {
      play.pause();
      const code = Promise.all([
        import("../menus/index.js"),
        import("../menus/campaign.js").then(({ loadCampaign }) => loadCampaign()),
      ]);
      const loaded = await loadPart(code, "menus", "games", "rules", "look", "levels", "puzzle");
      if (loaded) {
        const [{ MENUS }, campaign] = loaded;
        // The game may have been started again during the wait.
        play.pause();
        MENUS[button.getAttribute("data-menu") ?? ""](play, campaign, waysToEditor(play));
      }
    });
  }
}

/** A dot, until today's puzzle is solved or today's game is played. @param {Play} play */
function markDaily(play) {
  const button = document.querySelector("[data-menu=daily]");
  play.on("change", () => {
    if (play.status.phase !== "running") {
      const { today, results } = keeper.puzzles();
      const isSolved = results.some(({ day }) => day === today);
      button?.classList.toggle("due", !isSolved && !keeper.daily().isOnTime);
    }
  });
}
