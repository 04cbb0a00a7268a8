// The daily puzzle's part of the Daily menu: today's, this week and the calendar.

import { button, make } from "../../base/dom.js";
import { formatDay, t } from "../../base/words.js";
import { openPuzzle } from "../../game/open.js";
import { keeper } from "../../storage/keeper.js";
import { starsText } from "../../views/stars.js";
import { calendar } from "../calendar.js";
import { buttonRow } from "../fields.js";
import {
  describeDay,
  describeStreak,
  describeTimeToNext,
  difficultyOf,
  labelToday,
  nameWeekday,
  puzzlePicture,
  remarks,
  resultMark,
  resultOn,
  shareResult,
  weekRow,
} from "./days.js";

/** @import { Internal } from "../../../snake.js" */
/** @import { Dialog } from "../../base/dialog.js" */
/** @import { Play } from "../../game/play.js" */

const PICTURE_WIDTH = 132;

/** @param {Play} play @param {Dialog} dialog */
export function puzzleSection(play, dialog) {
  const puzzles = keeper.puzzles();
  const { first, today } = puzzles;
  if (today < first) {
    return make("p", {}, t("error.puzzle.clock"));
  }
  /** Today is asked for anew, since the dialog may have been open past midnight. @param {number} [day] */
  const start = (day) => {
    dialog.close();
    openPuzzle(play, day);
  };
  const result = resultOn(puzzles, today);
  const buttons = [button(labelToday(puzzles), () => start(), result ? "" : "primary")];
  if (result) {
    buttons.unshift(button(t("share"), () => shareResult(puzzles, result, dialog.say), "primary"));
  }
  buttons[0].autofocus = true;
  const figure = make("figure", {});
  puzzlePicture(today, PICTURE_WIDTH).then((picture) => figure.append(picture ?? ""));
  return make(
    "section",
    { id: "daily-puzzle", className: "paper" },
    make("div", { className: "lead" }, figure, summary(puzzles, result)),
    isClockBehind(puzzles) && make("p", {}, t("puzzle.behind", { day: formatDay(today) })),
    buttonRow(...buttons),
    weekRow(puzzles, today, start),
    pastPuzzles(puzzles, start),
  );
}

/** @param {Internal.Puzzles} puzzles @param {Internal.PuzzleResult} [result] */
function summary(puzzles, result) {
  const { first, today } = puzzles;
  const number = t("puzzle.number", { number: String(today - first + 1) });
  const weekday = make("p", { className: "quiet" }, `${number} · ${nameWeekday(today)}`);
  weekday.dataset.difficulty = difficultyOf(today);
  const stars = result && make("b", { className: "badge" }, starsText(result.stars));
  const outlook = [describeStreak(puzzles), result !== undefined && describeTimeToNext()];
  return make(
    "div",
    {},
    make("h3", {}, t("side.daily")),
    weekday,
    stars
      ? make(
          "p",
          {},
          stars,
          " ",
          [t("steps", { count: result.steps }), ...remarks(result)].join(" · "),
        )
      : make("p", {}, t("puzzle.line")),
    ...outlook.map((line) => line !== false && make("p", { className: "quiet" }, line)),
  );
}

/**
 * A solution on a day to come, and none lately, suggests that the device's date has slipped.
 * @param {Internal.Puzzles} puzzles
 */
function isClockBehind({ results, today, streak }) {
  return streak === 0 && results.some(({ day }) => day > today + 1);
}

/** @param {Internal.Puzzles} puzzles @param {(day: number) => void} start */
function pastPuzzles(puzzles, start) {
  const month = calendar(puzzles.first, puzzles.today, start, (day) => {
    const result = resultOn(puzzles, day);
    return result && { mark: resultMark(result), words: describeDay(result) };
  });
  const line = make("p", { className: "quiet" }, t("puzzle.past.line"));
  return make("details", {}, make("summary", {}, t("puzzle.past")), month, line);
}
