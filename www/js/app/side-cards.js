// What the two cards beside the board show and do. A result card's offers press the same buttons.

import { element, listen } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { focusBoard } from "../base/screen.js";
import { t } from "../base/words.js";
import { openPuzzle } from "../game/open.js";
import { showSideCard } from "../views/side-card.js";

/** @import { Play } from "../game/play.js" */

const load = () => import("../menus/side-cards.js");

/** @param {Play} play */
export function offerSideCards(play) {
  showSideCard(play, "level-card", async () => (await load()).describeNextLevel());
  showSideCard(play, "daily-card", async () => (await load()).describePuzzle());
  listen(element("play-level"), "click", () =>
    load()
      .then(({ playNextLevel }) => playNextLevel(play))
      .catch(() => notify("menu", t("fault.menu"))),
  );
  listen(element("play-daily"), "click", () => openPuzzle(play).then(focusBoard));
}
