// A daily's medals, in words.

import { t } from "../base/words.js";
import { keeper } from "../storage/keeper.js";

/** @import { Play } from "../game/play.js" */

/** What an earned daily has come to. @param {Play} play */
export function dailyResult({
  identity: { daily, isOnTime },
  status: { score, helped },
  report: { medal },
  isWatching,
}) {
  if (daily === null || helped || isWatching) {
    return undefined;
  }
  return { day: daily, score, medal, streak: isOnTime ? keeper.daily(daily).streak : 0 };
}

/** @param {{ medal: number, streak: number }} result */
export function describeMedal({ medal, streak }) {
  const parts = [
    medal > 0 && t(`medal.won.${medal}`),
    streak > 0 && t("daily.streak", { count: streak }),
  ];
  return parts.filter(Boolean).join(" · ");
}
