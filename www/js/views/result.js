// A game's result in words, for the card and for screen readers.

import { vocabulary } from "../base/rules.js";
import { formatDuration, t } from "../base/words.js";

/** @import { Play } from "../game/play.js" */

/**
 * `heading` is `verdict` and `badge` in one. A win or a best is "yours" only if it was earned.
 * @param {Play} play @param {boolean} isNewBest
 */
export function describeResult(play, isNewBest) {
  const describe = play.status.scores.length > 1 ? describeRound : describeSolo;
  const { verdict, badge, cause } = describe(play, isNewBest);
  return { verdict, badge, cause, heading: [verdict, badge].filter(Boolean).join(" ") };
}

/** Whether what the first snake achieves is the player's own doing. @param {Play} play */
export function isEarned({ status, isWatching }) {
  return !status.helped && !isWatching;
}

/** @param {Play} play @param {boolean} isNewBest */
function describeSolo(play, isNewBest) {
  const { outcome, score } = play.status;
  const points = t(isNewBest ? "result.best" : "result.score", { score });
  const cause = describeEnd(play, isSteering(play));
  const { goal, steps } = play.status;
  if (play.level && goal) {
    const isDone = outcome === "won";
    const verdict = isDone ? t("level.done", { count: steps }) : t("level.failed");
    return { verdict, badge: "", cause: isDone ? "" : cause };
  }
  if (outcome === "won" && isEarned(play)) {
    return { verdict: t("result.won"), badge: points, cause };
  }
  return isNewBest ? { verdict: "", badge: points, cause } : { verdict: points, badge: "", cause };
}

/** @param {Play} play @param {boolean} isNewBest */
function describeRound(play, isNewBest) {
  const { outcome, winner, score, scores } = play.status;
  const isWinnersBest =
    isNewBest && winner !== null && winner < play.people && scores[winner] === score;
  const loser = winner !== null && isCrash(outcome) ? 1 - winner : null;
  const isYourCrash = loser === 0 && play.people === 1 && isSteering(play);
  const end = describeEnd(play, isYourCrash);
  const holder = { number: scores.indexOf(score) + 1, score };
  const sentences = [
    loser === null || isYourCrash ? end : t("crash", { who: nameSeat(play, loser), cause: end }),
    isNewBest &&
      !isWinnersBest &&
      (play.people > 1 ? t("result.best.player", holder) : t("result.best.you", holder)),
  ];
  return {
    verdict: winner === null ? t("result.draw") : describeWinner(play, winner),
    badge: isWinnersBest ? t("result.best", { score }) : "",
    cause: sentences.filter(Boolean).join(t("sentence.gap")),
  };
}

/** @param {Play} play @param {number} seat */
function describeWinner(play, seat) {
  if (seat >= play.people) {
    return t("result.rival");
  }
  const isYou = play.people === 1 && isEarned(play);
  return isYou ? t("result.won") : t("result.player", { number: seat + 1 });
}

/** @param {Play} play @param {number} seat */
export function nameSeat({ people }, seat) {
  return seat < people ? t("seat.player", { number: seat + 1 }) : t("seat.rival");
}

/** @param {Play} play */
function isSteering({ status, isWatching }) {
  return !isWatching && !status.autopilot;
}

/** @param {Play} play @param {boolean} isYou Whether to speak to the one who steered. */
function describeEnd({ status: { outcome, steps, elapsed }, rules }, isYou) {
  const time = rules.speed === "manual" ? t("steps", { count: steps }) : formatDuration(elapsed);
  const ending = outcome === "won" && Number(rules.goal) ? "goal" : outcome;
  return t(`${isYou && isCrash(outcome) ? "you" : "outcome"}.${ending}`, { time });
}

/** @param {string | null} outcome */
function isCrash(outcome) {
  return vocabulary().causes.some((cause) => cause === outcome);
}

/** @param {number} lead */
export function describeLead(lead) {
  return t(`lead.${lead === 0 ? "level" : lead > 0 ? "ahead" : "behind"}`, {
    count: Math.abs(lead),
  });
}
