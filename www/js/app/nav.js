// The menu buttons. Their menus load on first use, since play does not need them.

import { loadDialogStyles } from "../base/dialog.js";
import { listen } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { loadWordsFor, t } from "../base/words.js";
import { keeper } from "../storage/keeper.js";
import { onSettings } from "../storage/settings.js";
import { offerEditor, waysToEditor } from "./editing.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function offerMenus(play) {
  markDaily(play);
  followCampaign(play);
  followPuzzles(play);
  offerEditor(play);
  for (const button of document.querySelectorAll("[data-menu]")) {
    listen(button, "click", async () => {
      play.pause();
      const [loaded] = await Promise.all([
        import("../menus/index.js"),
        import("../menus/campaign.js").then(({ loadCampaign }) => loadCampaign()),
        loadWordsFor("menus", "games", "rules", "look", "levels", "puzzle"),
        loadDialogStyles(),
      ]).catch(() => []);
      if (loaded) {
        play.pause();
        loaded.MENUS[button.getAttribute("data-menu") ?? ""](play, waysToEditor(play));
      } else {
        notify("menu", t("fault.menu"));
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

/** A level plays as well without its place in the campaign, which may not load. @param {Play} play */
function followCampaign(play) {
  function place() {
    if (play.level && !play.draft && play.report.puzzleDay === null) {
      import("../menus/place-in-campaign.js")
        .then(({ placeInCampaign }) => placeInCampaign(play))
        .catch(() => {});
    }
  }
  play.on("open", place);
  play.on("change", (_, events) => events.includes("ended") && place());
  // Its name and hint follow the language.
  onSettings(place);
}

/** Until its words and cards have loaded, a daily puzzle plays as any level does. @param {Play} play */
function followPuzzles(play) {
  let isAskedFor = false;
  function show() {
    if (isAskedFor) {
      return;
    }
    isAskedFor = true;
    Promise.all([
      import("../menus/puzzle/board.js"),
      loadWordsFor("puzzle"),
      loadDialogStyles(),
    ]).then(
      ([{ showPuzzles }]) => showPuzzles(play),
      () => notify("menu", t("fault.menu")),
    );
  }
  play.on("open", () => play.report.puzzleDay !== null && show());
  // They load beside the puzzle's month, and not after it.
  if (location.hash.startsWith("#puzzle")) {
    show();
  }
}
