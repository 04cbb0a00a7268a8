// Today's game, which is the same for everyone, and the days before it.

import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { nameRules, readRules } from "../base/rules.js";
import { formatDay, formatNumber, t } from "../base/words.js";
import { openDay } from "../game/open.js";
import { keeper } from "../storage/keeper.js";
import { themeFor } from "../views/board.js";
import { medalFor } from "../views/medals.js";
import { share } from "../views/share.js";
import { calendar } from "./calendar.js";
import { buttonRow, caption, medalMark } from "./fields.js";
import { boardPicture } from "./pictures.js";
import { split } from "./rules/choices.js";
import { lineAbout } from "./rules/lines.js";

/** @import { Play } from "../game/play.js" */
/** @import { Internal } from "../../snake.js" */

/** @param {Play} play */
export function openDaily(play) {
  openDialog("menu.daily", (dialog) => {
    const daily = keeper.daily();
    const { day, setup, best, replay, streak, targets } = daily;
    const rules = readRules(setup).values;
    /** Today is asked for anew, since the dialog may have been open past midnight. @param {number} [past] */
    const start = (past) => {
      dialog.close();
      openDay(play, past);
    };
    const buttons = [button(t("daily.play"), () => start(), "primary")];
    if (replay && best !== null) {
      const result = { day, score: best, medal: medalFor(best, targets), streak };
      buttons.push(button(t("share"), () => share(replay, result, dialog.say)));
    }
    const picture = boardPicture(setup, themeFor(rules.preset), { width: 120 });
    return [
      make("div", { className: "row" }, summary(daily), picture),
      ...split(rules.modes).map((mode) =>
        caption(t(`modes.${mode}`), lineAbout(`modes.${mode}`, rules)),
      ),
      targetList(daily),
      buttonRow(...buttons),
      make("p", { className: "quiet" }, t("daily.line")),
      calendar(day, new Map(keeper.medals()), (chosen) =>
        start(chosen === day ? undefined : chosen),
      ),
    ];
  });
}

/** @param {Internal.Daily} daily */
function summary({ day, setup, best, replay, streak }) {
  const paused = keeper.saves().find((save) => save.setup === setup);
  // A day is noted with a score of 0 at its first step, before any game has ended.
  const hasResult = Boolean(best || replay);
  return make(
    "section",
    {},
    caption(formatDay(day), nameRules(setup)),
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
