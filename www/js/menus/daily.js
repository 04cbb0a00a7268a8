// The Daily menu: today's puzzle, and under it today's game, which is played for a score.

import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { nameRules, readRules } from "../base/rules.js";
import { formatDay, formatNumber, t } from "../base/words.js";
import { openGame } from "../game/open.js";
import { keeper } from "../storage/keeper.js";
import { themeFor } from "../views/board.js";
import { share } from "../views/share.js";
import { calendar } from "./calendar.js";
import { buttonRow, caption, medalMark } from "./fields.js";
import { boardPicture } from "./pictures.js";
import { puzzleSection } from "./puzzle/section.js";
import { split } from "./rules/choices.js";
import { lineAbout } from "./rules/lines.js";

/** @import { Play } from "../game/play.js" */
/** @import { Internal } from "../../snake.js" */

/** How far back the daily game's calendar goes. */
const DAYS_BACK = 365;

/** @param {Play} play */
export function openDaily(play) {
  openDialog("menu.daily", (dialog) => [puzzleSection(play, dialog), gameSection(play, dialog)]);
}

/** @param {Play} play @param {import("../base/dialog.js").Dialog} dialog */
function gameSection(play, dialog) {
  const daily = keeper.daily();
  const { day, setup, best, replay, medal, streak } = daily;
  const rules = readRules(setup).values;
  /** Today is asked for anew, since the dialog may have been open past midnight. @param {number} chosen */
  const start = (chosen) => {
    dialog.close();
    openGame(play, "day", chosen === day ? "" : String(chosen));
  };
  const buttons = [button(t("daily.play"), () => start(day))];
  if (replay && best !== null) {
    const result = { day, score: best, medal, streak };
    buttons.push(button(t("share"), () => share(replay, result, dialog.say)));
  }
  const picture = boardPicture(setup, themeFor(rules.preset), 132);
  return make(
    "section",
    { id: "daily-game" },
    make("div", { className: "lead" }, make("figure", {}, picture), summary(daily)),
    ...split(rules.modes).map((mode) =>
      caption(t(`modes.${mode}`), lineAbout(`modes.${mode}`, rules)),
    ),
    targetList(daily),
    buttonRow(...buttons),
    pastGames(day, start),
  );
}

/** @param {number} today @param {(day: number) => void} start */
function pastGames(today, start) {
  const medals = new Map(keeper.medals());
  const month = calendar(today - DAYS_BACK, today, start, (day) => {
    const medal = medals.get(day);
    return medal === undefined
      ? undefined
      : { mark: medalMark(medal), words: t(medal ? `medal.${medal}` : "daily.played") };
  });
  const line = make("p", { className: "quiet" }, t("daily.line"));
  return make("details", {}, make("summary", {}, t("daily.past")), month, line);
}

/** @param {Internal.Daily} daily */
function summary({ day, setup, best, replay, streak }) {
  const paused = keeper.saves().find((save) => save.setup === setup);
  // A day is noted with a score of 0 at its first step, before any game has ended.
  const hasResult = Boolean(best || replay);
  return make(
    "div",
    {},
    make("h3", {}, t("daily.game")),
    make("small", {}, `${formatDay(day)} · ${nameRules(setup)}`),
    hasResult && make("p", {}, t("daily.best", { score: best })),
    paused !== undefined && make("p", {}, t("daily.paused", { score: paused.score })),
    best === null && !paused && make("p", {}, t("daily.unplayed")),
    make("p", {}, t("daily.streak", { count: streak })),
  );
}

/** @param {Internal.Daily} daily */
function targetList({ targets }) {
  const each = targets.map((target, place) =>
    make(
      "span",
      {},
      medalMark(place + 1),
      ` ${t(`medal.${place + 1}`)} `,
      make("b", {}, formatNumber(target)),
    ),
  );
  return make("p", { className: "medals" }, ...each);
}
