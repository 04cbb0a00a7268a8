// A daily's medals, in words.

import { t } from "../base/words.js";
import { keeper } from "../storage/keeper.js";

/** @import { Play } from "../game/play.js" */

/** From 0 for none to 3 for gold. @param {number} score @param {number[]} targets */
export function medalFor(score, targets) {
  return targets.filter((target) => target <= score).length;
}

/** What an earned daily has come to. @param {Play} play */
export function dailyResult({
  identity: { daily, isOnTime },
  status: { score, helped },
  isWatching,
}) {
  if (daily === null || helped || isWatching) {
    return undefined;
  }
  const { day, targets, streak } = keeper.daily(daily);
  return { day, score, medal: medalFor(score, targets), streak: isOnTime ? streak : 0 };
}

/** @param {{ medal: number, streak: number }} result */
export function describeMedal({ medal, streak }) {
  const parts = [
    medal > 0 && t(`medal.won.${medal}`),
    streak > 0 && t("daily.streak", { count: streak }),
  ];
  return parts.filter(Boolean).join(" · ");
}
