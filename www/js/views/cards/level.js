// A level's cards: what to do, no move left, and the stars.

import { t } from "../../base/words.js";
import { openLevel } from "../../game/open.js";
import { describeResult } from "../result.js";
import { share } from "../share.js";
import { starsText } from "../stars.js";
import { describeStart } from "./start.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function levelCard(play) {
  const { level, status } = play;
  if (!level || play.isWatching || status.scores.length > 1) {
    return undefined;
  }
  if (status.phase === "ready") {
    const isNewcomer = level.number === 1 || !level.hint;
    // The snake has yet to unroll, and a puzzle may turn on its length.
    const length = status.puzzle && t("length.count", { count: Number(play.rules.length) });
    const facts = [describeTask(play), length].filter(Boolean).join(" · ");
    return { lines: [level.hint, facts, isNewcomer && describeStart(play)] };
  }
  const isFatal =
    status.puzzle && status.phase === "over" && !play.hasRunItsCourse && !play.isRacing;
  if (status.stuck || isFatal) {
    return {
      heading: t(isFatal ? "level.failed" : "level.stuck"),
      lines: [isFatal && describeResult(play, false).cause],
      actions: [
        [t("undo"), () => play.undo(), { repeats: true }],
        [t("level.restart"), () => play.restart()],
      ],
    };
  }
  return status.stars > 0 && !play.isRacing ? winCard(play) : undefined;
}

/** A level from a link has no thumbnail or stars to say what it asks. @param {Play} play */
function describeTask({ level, status }) {
  if (!level || level.number || !status.goal) {
    return false;
  }
  return level.par ? t("level.proved", { count: level.par }) : t("level.unproved");
}

/** @param {Play} play @returns {Card} */
function winCard(play) {
  const { heading, badge, cause } = describeWin(play);
  const next = play.level?.next;
  /** @type {Card["actions"]} */
  const onward = next ? [[t("level.next"), () => openLevel(play, next)]] : [];
  return {
    heading,
    badge,
    lines: [cause, play.level?.isLast === true && !play.status.helped && t("level.last")],
    isWon: true,
    actions: [
      ...onward,
      [t("level.again"), () => play.restart()],
      [t("share"), () => share(play.game.replay())],
    ],
  };
}

/** @param {Play} play */
function describeWin(play) {
  const { stars, steps, helped } = play.status;
  return {
    heading: t("level.done", { count: steps }),
    badge: !helped && starsText(stars),
    cause: helped ? t("level.practice") : remark(play),
  };
}

/** @param {Play} play */
function remark({ level, status: { stars, steps }, isNewBest }) {
  const most = level?.starSteps?.[stars - 1];
  if (most) {
    return t("level.more", { count: most, stars: starsText(stars + 1, 0) });
  }
  if (level?.par) {
    return t(steps < level.par ? "level.under" : steps === level.par ? "level.par" : "level.top");
  }
  return isNewBest && t("level.best");
}
