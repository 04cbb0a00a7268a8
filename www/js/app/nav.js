// The menu buttons. Their menus load on first use, since play does not need them.

import { loadDialogStyles } from "../base/dialog.js";
import { listen } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { ignoreSlips } from "../base/slips.js";
import { loadWordsFor, t } from "../base/words.js";
import { keeper } from "../storage/keeper.js";
import { showIcons } from "../views/icons.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function offerMenus(play) {
  showIcons();
  ignoreSlips();
  markDaily(play);
  for (const button of document.querySelectorAll("nav button")) {
    listen(button, "click", async () => {
      play.pause();
      const [loaded] = await Promise.all([
        import("../menus/index.js"),
        loadWordsFor("menus", "rules", "look"),
        loadDialogStyles(),
      ]).catch(() => []);
      if (loaded) {
        play.pause();
        loaded.MENUS[button.getAttribute("data-menu") ?? ""](play);
      } else {
        notify("menu", t("fault.menu"));
      }
    });
  }
}

/** A dot, until today's game has been played. @param {Play} play */
function markDaily(play) {
  const button = document.querySelector("[data-menu=daily]");
  play.on("change", () => {
    if (play.status.phase !== "running") {
      button?.classList.toggle("due", keeper.daily().best === null);
    }
  });
}
