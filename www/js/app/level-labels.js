// A level of the campaign and a daily puzzle have names and cards of their own, which load with the first.

import { loadPart } from "../base/lazy.js";
import { onSettings } from "../storage/settings.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function followCampaign(play) {
  function place() {
    if (play.level && !play.draft && play.report.puzzleDay === null) {
      import("../menus/place-in-campaign.js")
        .then(({ placeInCampaign }) => placeInCampaign(play))
        // A level plays as well without its place in the campaign.
        .catch(() => {});
    }
  }
  play.on("open", place);
  play.on("change", (_, events) => events.includes("ended") && place());
  // Its name and hint follow the language.
  onSettings(place);
}

/** Until its words and cards have loaded, a daily puzzle plays as any level does. @param {Play} play */
export function followPuzzles(play) {
  let isAskedFor = false;
  async function load() {
    if (!isAskedFor) {
      isAskedFor = true;
      const part = await loadPart(import("../menus/puzzle/board.js"), "puzzle");
      part?.showPuzzles(play);
    }
  }
  play.on("open", () => play.report.puzzleDay !== null && load());
  // From a link, they load while the puzzle is being fetched.
  if (location.hash.startsWith("#puzzle")) {
    load();
  }
}
