import { formatNumber } from "../../base/words.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function countCard({ status: { count } }) {
  return count > 0 ? { heading: formatNumber(count), lines: [], isLoud: true } : undefined;
}
