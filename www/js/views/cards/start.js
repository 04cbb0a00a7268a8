import { t } from "../../base/words.js";
import { device } from "../../input/device.js";
import { nameSteeringKeys } from "../../input/keys.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function startCard(play) {
  if (play.status.phase !== "ready" || play.isWatching) {
    return undefined;
  }
  return { lines: describeStart(play).split("\n") };
}

/** How to start, on the device in use. @param {Play} play */
export function describeStart({ people }) {
  const [first, second] = [nameSteeringKeys(".second"), nameSteeringKeys("")];
  if (people === 2) {
    return t(`start.two.${device()}`, { first, second });
  }
  const isRebound = device() === "keyboard" && second !== "↑ ← ↓ →";
  return isRebound ? t("start.keys", { keys: second }) : t(`start.${device()}`);
}
