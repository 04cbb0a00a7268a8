// The 3, 2, 1 before a game of several people starts or resumes.

import { formatNumber } from "../../base/words.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function countdownCard({ status: { count } }) {
  return count > 0 ? { heading: formatNumber(count), lines: [], isLarge: true } : undefined;
}
