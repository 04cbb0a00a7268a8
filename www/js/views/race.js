// A challenge in words: what there is to beat, who has won, and by how much. The core has decided.

import { Internal } from "../../snake.js";
import { formatDuration, t } from "../base/words.js";
import { nameFeat, nameGap } from "./feat.js";

/** @import { Mark } from "../../snake.js" */
/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function describeInvitation({
  status: { invitation, helped, length },
  level,
  isStepByStep,
}) {
  if (!invitation) {
    return undefined;
  }
  const unfinished = isStepByStep ? "steps" : "score";
  const terms = invitation.finish === null ? unfinished : level ? "level" : "goal";
  const steps = t("steps", { count: length ?? 0 });
  return {
    heading: t("invitation", { feat: nameFeat(invitation, level !== null) }),
    lines: [
      t(`invitation.${terms}`, { time: formatDuration(invitation.time), steps }),
      helped && t("invitation.helped"),
    ],
  };
}

/** Nothing unless there is a run to beat. @param {Play} play */
export function describeTarget({ status: { invitation, race }, isRacing, level }) {
  const target = isRacing ? race?.theirs : invitation;
  return target ? t("race.target", { feat: nameFeat(target, level !== null) }) : "";
}

/** Nothing until the race is decided. A replay of two runs is told as to an onlooker. @param {Play} play */
export function describeVerdict(play) {
  const { status, isWatching, level, isStepByStep, hasSeveralSnakes } = play;
  if (!status.race?.verdict || !status.race.theirs) {
    return undefined;
  }
  const { verdict, ours, theirs } = status.race;
  const hasWinner = /won|lost/.test(verdict);
  const name = t(`${isWatching && hasWinner ? "reply" : "race"}.${verdict}`);
  if (verdict === "tied" && ours.finish !== null) {
    const margin = t("race.tied.finish", { feat: nameFeat(ours, level !== null) });
    return { name, heading: name, margin };
  }
  const hasOneFinish = (ours.finish === null) !== (theirs.finish === null);
  const marks = [ours, theirs].map((mark) => (hasOneFinish ? { ...mark, finish: null } : mark));
  const [one, other] = marks.map((mark) => nameFeat(mark, level !== null));
  // A finish outranks any score, so the scores may seem to say the opposite, or to be a rival's.
  const isTelling =
    !hasOneFinish ||
    (!hasSeveralSnakes && (ours.score - theirs.score) * (ours.finish === null ? -1 : 1) > 0);
  return {
    name,
    heading: isTelling ? t("race.figures", { verdict: name, one, other }) : name,
    margin: hasWinner
      ? describeMargin(ours, theirs, level !== null, isStepByStep)
      : t(`race.${verdict}.line`),
  };
}

/**
 * The first thing that sets two runs apart, in the order that they rank by.
 * @param {Mark} ours @param {Mark} theirs @param {boolean} isLevel @param {boolean} isStepByStep
 */
function describeMargin(ours, theirs, isLevel, isStepByStep) {
  if (ours.finish !== theirs.finish) {
    if (ours.finish === null || theirs.finish === null) {
      return t("race.onlyFinish", {
        feat: nameFeat(ours.finish === null ? theirs : ours, isLevel),
      });
    }
    const steps = t("steps", { count: Math.abs(ours.finish - theirs.finish) });
    return t("race.by", { gap: isLevel ? steps : nameGap(ours.finish, theirs.finish) });
  }
  return ours.score === theirs.score
    ? t(isStepByStep ? "race.bySteps" : "race.byTime", { gap: nameGap(ours.time, theirs.time) })
    : t("race.by", { gap: t("points", { count: Math.abs(ours.score - theirs.score) }) });
}

/** How the player stood at the last split that both runs reached. @param {Play} play */
export function describeLastSplit({ game, isStepByStep }) {
  const ours = Internal.splits(game.replay());
  const isTimed = !isStepByStep && ours[0]?.time;
  const theirs = isTimed ? Internal.splits(Internal.ghostReplay(game) ?? "") : [];
  let words = "";
  for (const [place, { apples, time }] of ours.entries()) {
    const other = theirs[place]?.time;
    if (time && other && time !== other) {
      words = t(time < other ? "split.ahead" : "split.behind", {
        gap: nameGap(time, other),
        apples,
      });
    }
  }
  return words;
}
