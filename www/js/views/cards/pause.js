import { t } from "../../base/words.js";
import { device } from "../../input/device.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function pauseCard(play) {
  const { phase, helped, autopilot } = play.status;
  if (phase !== "paused" || play.isWatching || play.status.puzzle) {
    return undefined;
  }
  return {
    heading: t("paused"),
    lines: [t(autopilot ? "paused.autopilot" : `paused.${device()}`)],
    actions: [
      [t("resume"), () => play.resume()],
      helped ? [t("rewind"), () => play.rewind()] : [t("autopilot"), () => play.setAutopilot(true)],
      [t("newGame"), () => play.restart()],
    ],
  };
}
