// A level's cards: what to do, no move left, and the stars.

import { t } from "../../base/words.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { themeFor } from "../board.js";
import { describeResult } from "../result.js";
import { share, shareLink } from "../share.js";
import { describeDuelAim, duelTimeLeft, starsText } from "../stars.js";
import { describeStart, startCard } from "./start.js";

/** @import { Level } from "../../base/types.js" */
/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function levelCard(play) {
  const { level, status } = play;
  if (!level || play.isWatching || play.people > 1) {
    return undefined;
  }
  if (status.phase === "ready") {
    return openingCard(play, level);
  }
  const isFatal = play.report.isAfterFatalStep;
  if (status.stuck || isFatal) {
    return {
      heading: t(isFatal ? "level.failed" : "level.stuck"),
      lines: [isFatal && describeResult(play).cause],
      isStuck: true,
      actions: [
        [t("undo"), () => play.undo(), { repeats: true }],
        [t("level.restart"), () => play.restart()],
      ],
    };
  }
  return status.stars > 0 && !play.isRacing ? winCard(play) : undefined;
}

/** @param {Play} play @param {Level} level @returns {Card} */
function openingCard(play, level) {
  const facts = [describeProof(play), describeLength(play)].filter(Boolean).join(" · ");
  const saysHowToStart = level.number === 1 || !level.hint;
  const start = play.hasSeveralSnakes
    ? (startCard(play)?.lines ?? [])
    : [saysHowToStart && describeStart(play)];
  return { lines: [level.hint, facts, ...start] };
}

/**
 * A puzzle's solution may depend on the snake's length, which is hidden while its cells lie on each
 * other.
 * @param {Play} play
 */
function describeLength({ game, status, rules }) {
  const count = Number(rules.length);
  const isRolledUp = () => new Set(game.state().snakes[0].cells.map(String)).size < count;
  return status.puzzle && isRolledUp() && t("length.count", { count });
}

/** Whether a level from outside the campaign is known to have a solution. A duel never is. @param {Play} play */
function describeProof({ level, status, hasSeveralSnakes }) {
  if (!level || level.number || !status.goal || hasSeveralSnakes) {
    return false;
  }
  return level.par ? t("level.proved", { count: level.par }) : t("level.unproved");
}

/** @param {Play} play @returns {Card} */
function winCard(play) {
  const { stars, steps, elapsed } = play.status;
  const { openNext, endedWorld, unlocked } = play.level ?? {};
  /** @type {Card["actions"]} */
  const onward = openNext ? [[t("level.next"), openNext]] : [];
  // A daily puzzle comes here if its own card is missing, and a replay would give its solution away.
  /** @type {Card["actions"]} */
  const sharing =
    play.report.puzzleDay === null
      ? [[t("share"), () => (play.draft ? shareDraft(play) : share(play.game.replay()))]]
      : [];
  const outfitTheme = `${themeFor("classic")} 0:${unlocked}`;
  // The button stays once it is pressed, so that the others do not move.
  const wear = t(unlocked === settings.snake ? "level.worn" : "level.wear");
  const time = duelTimeLeft(play, elapsed);
  return {
    heading: time ? t("duel.won", { time }) : t("level.done", { count: steps }),
    stars,
    lines: [
      endedWorld ? t("level.world", { world: endedWorld }) : describeWin(play),
      unlocked !== undefined && { text: t("level.unlocked"), player: 0, theme: outfitTheme },
    ],
    offers: unlocked ? [[wear, () => changeSettings({ snake: unlocked }), { icon: "star" }]] : [],
    isWon: true,
    isBeside: true,
    actions: [...onward, [t("level.again"), () => play.restart()], ...sharing],
  };
}

/**
 * After the editor's test, Share gives the level, which the win has just proved, and not the run.
 * @param {Play} play
 */
function shareDraft({ game }) {
  const words = { copied: t("level.copied"), select: t("level.select") };
  shareLink(`#level=${game.levelCode()}`, words);
}

/** What the next star takes, or with all three how the run compares with par. @param {Play} play */
function describeWin(play) {
  const { level, isNewBest } = play;
  const { stars, steps, helped } = play.status;
  if (helped) {
    return t("level.helped");
  }
  const stepsForNextStar = level?.starSteps?.[stars - 1];
  if (stepsForNextStar) {
    return (
      describeDuelAim(play, stars + 1) ??
      t("level.more", { count: stepsForNextStar, stars: starsText(stars + 1, 0) })
    );
  }
  if (level?.par) {
    return t(steps < level.par ? "level.under" : steps === level.par ? "level.par" : "level.top");
  }
  return isNewBest && t("level.best");
}
