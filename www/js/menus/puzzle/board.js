// The daily puzzle on the board: its name, its opening line and its result.

import { element, listen } from "../../base/dom.js";
import { formatDay, t } from "../../base/words.js";
import { loadGame, openPuzzle } from "../../game/open.js";
import { keeper } from "../../storage/keeper.js";
import { onSettings } from "../../storage/settings.js";
import { addCard } from "../../views/card.js";
import { describeStart } from "../../views/cards/start.js";
import { starsText } from "../../views/stars.js";
import {
  describeStreak,
  describeTimeToNext,
  difficultyOf,
  nameWeekday,
  remarks,
  resultOn,
  shareResult,
  weekRow,
} from "./days.js";

/** @import { Internal } from "../../../snake.js" */
/** @import { Play } from "../../game/play.js" */
/** @import { Action, Card } from "../../views/card.js" */

/** The time until the next puzzle is given to the minute. */
const TICK_MS = 60_000;

/** Call it once. @param {Play} play */
export function showPuzzles(play) {
  let tick = 0;
  function label() {
    labelLevel(play);
    play.refresh();
  }

  addCard(puzzleCard);
  play.on("open", () => labelLevel(play));
  play.on("change", () => {
    clearTimeout(tick);
    if (play.report.kind === "puzzle" && play.status.phase === "over") {
      tick = setTimeout(label, TICK_MS);
    }
  });
  onSettings(label);
  listen(window, "focus", label);
  label();
}

/** @param {Play} play */
function labelLevel({ level, isWatching, report: { puzzleDay: day } }) {
  element("setup").dataset.difficulty = day === null || isWatching ? "" : difficultyOf(day);
  if (level && day !== null) {
    const { today, results } = keeper.puzzles();
    const title = day === today ? t("side.daily") : t("puzzle.of", { day: formatDay(day) });
    level.name = isWatching ? t("puzzle.shortest") : `${title} · ${nameWeekday(day)}`;
    // A friend's link may be the first that someone sees of the game.
    level.hint = results.length === 0 && !isWatching ? t("puzzle.rules") : "";
  }
}

/** @param {Play} play @returns {Card | undefined} */
function puzzleCard(play) {
  const { status, report, level } = play;
  if (report.puzzleDay === null || !level?.par) {
    return undefined;
  }
  if (status.phase === "ready" && level.hint) {
    return { lines: [level.hint, describeStart(play)] };
  }
  if (status.stars === 0) {
    return undefined;
  }
  if (play.isWatching) {
    return { lines: [t("puzzle.par.over", { count: level.par })] };
  }
  const puzzles = keeper.puzzles();
  const best = resultOn(puzzles, report.puzzleDay);
  return best && solvedCard(play, puzzles, best, level.par);
}

/**
 * @param {Play} play @param {Internal.Puzzles} puzzles @param {Internal.PuzzleResult} best
 * @param {number} par @returns {Card}
 */
function solvedCard(play, puzzles, best, par) {
  const { steps, stars, helped } = play.status;
  const isTodayDone = resultOn(puzzles, puzzles.today) !== undefined;
  const verdict = [
    steps > par ? t("puzzle.par.over", { count: par }) : t("puzzle.par"),
    ...remarks({ ...best, helped }),
    best.stars > stars && t("puzzle.best", { stars: starsText(best.stars, 0) }),
  ];
  const outlook = [describeStreak(puzzles), isTodayDone && describeTimeToNext()];
  /** @type {Action[]} */
  const actions = [
    [t("share"), () => shareResult(puzzles, best)],
    [t("puzzle.shortest"), () => loadGame(play, "shortestWay")],
  ];
  if (best.helped || best.steps > par) {
    actions.splice(1, 0, [
      t(steps > par ? "puzzle.retry" : "level.again", { par }),
      () => play.restart(),
    ]);
  }
  if (!isTodayDone && best.day < puzzles.today) {
    actions.unshift([t("side.daily"), () => openPuzzle(play)]);
  }
  return {
    heading: t("puzzle.solved", { count: steps }),
    stars,
    lines: [
      verdict.filter(Boolean).join(" · "),
      { part: weekRow(puzzles, best.day) },
      outlook.filter(Boolean).join(" · "),
    ],
    isWon: true,
    isBeside: true,
    actions,
  };
}
