// A game's result in words, for the card and for screen readers.

import { formatDuration, t } from "../base/words.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play @param {boolean} isNewBest */
export function describeResult({ status, rules, people }, isNewBest) {
  const { outcome, winner, score, scores, steps, elapsed } = status;
  const time = rules.speed === "manual" ? t("steps", { count: steps }) : formatDuration(elapsed);
  const cause = t(`outcome.${outcome}`, { time });
  if (scores.length === 2) {
    const who = people === 2 ? "player" : "rival";
    const heading = t(winner === null ? "result.draw" : `result.${who}.${winner}`);
    const hasCrashed = winner !== null && outcome !== "won" && outcome !== "limit";
    return {
      heading: isNewBest ? `${heading} · ${t("result.best", { score })}` : heading,
      cause: hasCrashed ? t(`crash.${who}.${1 - winner}`, { cause }) : cause,
    };
  }
  const points = t(isNewBest ? "result.best" : "result.score", { score });
  return { heading: outcome === "won" ? t("result.won", { points }) : points, cause };
}

/** @param {number} lead */
export function describeLead(lead) {
  return t(`lead.${lead === 0 ? "level" : lead > 0 ? "ahead" : "behind"}`, {
    count: Math.abs(lead),
  });
}
