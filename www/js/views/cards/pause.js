import { t } from "../../base/words.js";
import { device } from "../../input/device.js";
import { settings } from "../../storage/settings.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function pauseCard(play) {
  const { phase, helped, autopilot } = play.status;
  if (phase !== "paused" || play.isWatching || play.status.puzzle) {
    return undefined;
  }
  const means = device() === "touch" && settings.pad ? "keyboard" : device();
  return {
    heading: t("paused"),
    lines: [{ aside: t(autopilot ? "paused.autopilot" : `paused.${means}`) }],
    actions: [
      [t("resume"), () => play.resume()],
      helped
        ? [t("rewind"), () => play.rewind()]
        : [t("autopilot"), () => play.setAutopilot(true), { note: t("note.helped") }],
      [t("newGame"), () => play.restart()],
    ],
  };
}
