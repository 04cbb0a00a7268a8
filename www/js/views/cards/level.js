// A level's cards: what to do, no move left, and the stars.

import { notify } from "../../base/notices.js";
import { formatDuration, t } from "../../base/words.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { themeFor } from "../board.js";
import { describeResult } from "../result.js";
import { share, shareLink } from "../share.js";
import { describeDuelAim, starsText } from "../stars.js";
import { describeStart, startCard } from "./start.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function levelCard(play) {
  const { level, status } = play;
  if (!level || play.isWatching || play.people > 1) {
    return undefined;
  }
  if (status.phase === "ready") {
    const isNewcomer = level.number === 1 || !level.hint;
    const facts = [describeTask(play), describeLength(play)].filter(Boolean).join(" · ");
    const lines = status.scores.length > 1 ? startCard(play)?.lines : undefined;
    return { lines: [level.hint, facts, ...(lines ?? [isNewcomer && describeStart(play)])] };
  }
  const isFatal = play.report.isAfterFatalStep;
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

/** A puzzle may turn on the snake's length, which cannot be seen until it has unrolled. @param {Play} play */
function describeLength({ game, status, rules }) {
  const count = Number(rules.length);
  const isRolledUp = () => new Set(game.state().snakes[0].cells.map(String)).size < count;
  return status.puzzle && isRolledUp() && t("length.count", { count });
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
  const { goOn, endedWorld, unlocked } = play.level ?? {};
  /** @type {Card["actions"]} */
  const onward = goOn ? [[t("level.next"), goOn]] : [];
  const theme = `${themeFor("classic")} 0:${unlocked}`;
  const canWear = unlocked !== undefined && unlocked !== settings.snake;
  return {
    heading,
    badge,
    lines: [
      endedWorld ? t("level.world", { world: endedWorld }) : cause,
      unlocked !== undefined && { text: t("level.unlocked"), player: 0, theme },
    ],
    offers: canWear
      ? [[t("level.wear"), () => changeSettings({ snake: unlocked }), { icon: "star" }]]
      : [],
    isWon: true,
    actions: [
      ...onward,
      [t("level.again"), () => play.restart()],
      [t("share"), () => (play.draft ? shareDraft(play) : share(play.game.replay()))],
    ],
  };
}

/** A test shares the level itself, which the win has just given a par. @param {Play} play */
function shareDraft({ game }) {
  const words = { copied: t("level.copied"), select: t("level.select") };
  shareLink(`#level=${game.levelCode()}`, words, (message) => notify("share", message));
}

/** @param {Play} play */
function describeWin(play) {
  const { stars, steps, helped, scores, elapsed } = play.status;
  return {
    heading:
      scores.length > 1
        ? t("duel.won", { time: formatDuration(elapsed) })
        : t("level.done", { count: steps }),
    badge: starsText(stars),
    cause: helped ? t("level.helped") : remark(play),
  };
}

/** @param {Play} play */
function remark(play) {
  const { level, isNewBest } = play;
  const { stars, steps } = play.status;
  const most = level?.starSteps?.[stars - 1];
  if (most) {
    return (
      describeDuelAim(play, stars + 1) ??
      t("level.more", { count: most, stars: starsText(stars + 1, 0) })
    );
  }
  if (level?.par) {
    return t(steps < level.par ? "level.under" : steps === level.par ? "level.par" : "level.top");
  }
  return isNewBest && t("level.best");
}
