// The rounds that each snake has won, beside its picture and its name.

import { element, make, reveal } from "../base/dom.js";
import { formatNumber, t } from "../base/words.js";
import { onSettings } from "../storage/settings.js";
import { themeFor } from "./board.js";
import { portrait } from "./portrait.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function showTally(play) {
  let shown = "";

  function show() {
    const tally = play.isMatch ? play.tally : [];
    const theme = themeFor(play.rules.preset);
    const content = String([tally, theme, play.people, document.documentElement.dataset.light]);
    if (content === shown) {
      return;
    }
    shown = content;
    const entries = tally.map((wins, player) => {
      const name = t(player < play.people ? "tally.player" : "tally.computer", {
        number: player + 1,
      });
      return make(
        "span",
        {},
        portrait(theme, player),
        `${name} `,
        make("b", {}, formatNumber(wins)),
      );
    });
    reveal("tally", play.isMatch);
    element("tally").replaceChildren(make("small", {}, t("tally.rounds")), ...entries);
  }

  play.on("change", show);
  onSettings(() => {
    shown = "";
    show();
  });
}
