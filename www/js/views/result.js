// A game's result in words, for the card and for screen readers.

import { vocabulary } from "../base/rules.js";
import { formatDuration, joinSentences, t } from "../base/words.js";
import { nameFeat, nameGap } from "./feat.js";
import { namePlayer, namePlayers } from "./match.js";
import { describeLastSplit, describeVerdict } from "./race.js";

/** @import { Play } from "../game/play.js" */

/**
 * A win or a best is "yours" only if it was earned.
 * @param {Play} play @param {boolean} isNewBest Whether to tell of a new best.
 */
export function describeResult(play, isNewBest = false) {
  const describe = play.hasSeveralSnakes && play.status.outcome ? describeRound : describeSolo;
  return describeRace(play, isNewBest) ?? describe(play, isNewBest);
}

/** Whether a replay has come to the end of a run that had none. @param {Play} play */
export function isGivenUp({ status: { outcome, position, length, invitation } }) {
  return outcome === null && position === length && !invitation;
}

/** Whether what the first snake achieves is the player's own doing. @param {Play} play */
export function isEarned({ status, isWatching }) {
  return !status.helped && !isWatching;
}

/** A best is never the headline of a loss. @param {Play} play @param {boolean} isNewBest */
function describeRace(play, isNewBest) {
  const { race, outcome } = play.status;
  const words = describeVerdict(play);
  if (!race || !words) {
    return undefined;
  }
  const isWon = race.verdict === "won";
  const best = { score: nameFeat(race.ours, play.level !== null) };
  const ownSentences = () => [
    play.hasSeveralSnakes
      ? describeRound(play, false).cause
      : outcome !== "won" && describeEnd(play, isSteering(play)),
    race.ours.finish === null && describeLastSplit(play),
    isNewBest && !isWon && t("result.best.you", best),
  ];
  const sentences = [words.margin, ...(play.isWatching ? [] : ownSentences())];
  return {
    heading: words.heading,
    badge: isNewBest && isWon ? t("result.newBest") : "",
    cause: joinSentences(sentences),
  };
}

/** A goal ranks by time, so its result is one. @param {Play} play @param {boolean} isNewBest */
function describeGoal(play, isNewBest) {
  const { elapsed } = play.status;
  const { finish } = play.best;
  const isSlower = finish !== null && elapsed > finish && isEarned(play);
  return {
    heading: describeEnd(play, false),
    badge: isNewBest ? t("result.newBest") : "",
    cause: isSlower
      ? t("goal.slower", { gap: nameGap(elapsed, finish), time: formatDuration(finish) })
      : "",
  };
}

/** @param {Play} play @param {boolean} isNewBest */
function describeSolo(play, isNewBest) {
  const { outcome, score } = play.status;
  const points = t(isNewBest ? "result.best" : "result.score", { score });
  const cause = describeEnd(play, isSteering(play));
  const { goal, steps } = play.status;
  if (play.level && goal) {
    const isDone = outcome === "won";
    const heading = isDone ? t("level.done", { count: steps }) : t("level.failed");
    return { heading, badge: "", cause: isDone ? "" : cause };
  }
  if (outcome === "won" && goal) {
    return describeGoal(play, isNewBest);
  }
  if (outcome === "won" && isEarned(play)) {
    return { heading: t("result.won"), badge: points, cause };
  }
  return isNewBest ? { heading: "", badge: points, cause } : { heading: points, badge: "", cause };
}

/** @param {Play} play @param {boolean} isNewBest */
function describeRound(play, isNewBest) {
  const { outcome, winner, score, scores } = play.status;
  const isWinnersBest =
    isNewBest && winner !== null && winner < play.people && scores[winner] === score;
  const holder = {
    number: (play.best.finish === null ? scores.indexOf(score) : (winner ?? 0)) + 1,
    score: nameFeat(play.best, play.level !== null),
  };
  const sentences = [
    ...(isCrash(outcome) ? describeCrashes(play) : [describeEnd(play, false)]),
    isNewBest &&
      !isWinnersBest &&
      !play.level?.starSteps &&
      (play.people > 1 ? t("result.best.player", holder) : t("result.best.you", holder)),
  ];
  return {
    heading: winner === null ? describeTie(play) : describeWinner(play, winner),
    badge: isWinnersBest ? t("result.best", holder) : "",
    cause: joinSentences(sentences),
  };
}

/** One sentence for each kind of crash in the last step. @param {Play} play */
function describeCrashes(play) {
  const { crashes, gone } = play.status;
  const last = crashes.map((cause, player) => (gone.includes(player) ? null : cause));
  if (last[0] && play.people === 1 && isSteering(play)) {
    return [describeEnd(play, true, last[0])];
  }
  return [...new Set(last)].filter(Boolean).map((cause) => {
    const players = [...last.keys()].filter((player) => last[player] === cause);
    return t("crash", { who: namePlayers(play, players), cause: describeEnd(play, false, cause) });
  });
}

/** Computers that are level have still outlasted the people. @param {Play} play */
function describeTie({ status: { outcome } }) {
  return t(isCrash(outcome) ? "result.rivals" : "result.draw");
}

/** @param {Play} play @param {number} player */
function describeWinner(play, player) {
  if (player >= play.people) {
    return t("result.rival", { who: namePlayer(play, player) });
  }
  const isYou = play.people === 1 && isEarned(play);
  return isYou ? t("result.won") : t("result.player", { number: player + 1 });
}

/** @param {Play} play */
function isSteering({ status, isWatching }) {
  return !isWatching && !status.autopilot;
}

/** @param {Play} play @param {boolean} isYou Whether to speak to the one who steered. */
function describeEnd({ status, rules, isStepByStep }, isYou, outcome = status.outcome) {
  const { steps, elapsed, goal } = status;
  const isInSteps = isStepByStep && outcome !== "time" && !Number(rules.goal);
  const time = isInSteps ? t("steps", { count: steps }) : formatDuration(elapsed);
  const ending = outcome === "won" && goal?.isReached ? "goal" : (outcome ?? "none");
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
