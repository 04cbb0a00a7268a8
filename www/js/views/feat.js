// How good a run is, and how far apart two are, in words.

import { formatDuration, formatNumber, t } from "../base/words.js";

/** What a run ranks by. @param {{ finish: number | null, score: number }} mark @param {boolean} isLevel */
export function nameFeat({ finish, score }, isLevel) {
  if (finish === null) {
    return formatNumber(score);
  }
  return isLevel ? t("steps", { count: finish }) : formatDuration(finish);
}

/**
 * The gap between two times as they are shown, or exactly if they look the same.
 * @param {number} one @param {number} other
 */
export function nameGap(one, other) {
  const tenths = Math.floor(one / 100) - Math.floor(other / 100);
  return t("time.count", { count: Math.abs(tenths / 10 || (one - other) / 1000) });
}
