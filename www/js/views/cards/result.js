import { notify } from "../../base/notices.js";
import { explain, t } from "../../base/words.js";
import { watch } from "../../game/address.js";
import { device } from "../../input/device.js";
import { dailyResult, describeMedal } from "../medals.js";
import { describeResult } from "../result.js";
import { share } from "../share.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function resultCard(play) {
  const { phase, outcome } = play.status;
  if (phase !== "over") {
    return undefined;
  }
  const {
    verdict: heading,
    badge,
    cause,
  } = describeResult(play, play.isNewBest && !play.isWatching);
  if (play.isWatching) {
    return { heading, lines: [cause] };
  }
  const isWon = outcome === "won";
  const daily = dailyResult(play);
  const watchIt = () =>
    watch(play, play.game.replay()).catch((error) => notify("address", explain(error)));
  return {
    heading,
    badge,
    lines: [
      cause,
      daily ? describeMedal(daily) : false,
      device() === "gamepad" && t("again.gamepad"),
    ],
    isWon,
    actions: [
      [t("again"), () => play.restart()],
      isWon ? [t("watch"), watchIt] : [t("rewind"), () => play.rewind()],
      [t("share"), () => share(play.game.replay(), daily)],
    ],
  };
}
