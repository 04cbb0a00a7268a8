// Offers to undo a restart, for as long as that can be done.

import { notify, withdraw } from "../base/notices.js";
import { t } from "../base/words.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function offerUndo(play) {
  /** @type {string | undefined} */
  let offered;
  play.on("open", () => {
    offered = undefined;
  });
  play.on("change", () => {
    if (play.givenUp === undefined) {
      withdraw("undo");
    } else if (play.givenUp !== offered) {
      notify("undo", t("restart.done"), { label: t("undo"), act: () => play.undo() });
    }
    offered = play.givenUp;
  });
}
