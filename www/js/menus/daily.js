// Today's game, which is the same for everyone.

import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { nameRules, readRules } from "../base/rules.js";
import { focusBoard } from "../base/screen.js";
import { formatDay, t } from "../base/words.js";
import { openSetup } from "../game/address.js";
import { keeper } from "../storage/keeper.js";
import { themeFor } from "../views/board.js";
import { share } from "../views/share.js";
import { buttonRow, caption } from "./fields.js";
import { boardPicture } from "./pictures.js";
import { split } from "./rules/choices.js";
import { lineAbout } from "./rules/lines.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function openDaily(play) {
  const { day, setup, best, replay, streak } = keeper.daily();
  const rules = readRules(setup).values;

  openDialog("menu.daily", (dialog) => {
    const start = () => {
      dialog.close();
      openSetup(play, setup);
      focusBoard();
    };
    const buttons = [button(t("daily.play"), start, "primary")];
    if (replay && best !== null) {
      buttons.push(
        button(t("share"), () => share(replay, { day, score: best, streak }, dialog.say)),
      );
    }
    const summary = make(
      "section",
      {},
      caption(formatDay(day), nameRules(setup)),
      make("p", {}, best === null ? t("daily.unplayed") : t("daily.best", { score: best })),
      make("p", {}, t("daily.streak", { count: streak })),
    );
    return [
      make(
        "div",
        { className: "row" },
        summary,
        boardPicture(setup, themeFor(rules.preset), { width: 120 }),
      ),
      ...split(rules.modes).map((mode) =>
        caption(t(`modes.${mode}`), lineAbout(`modes.${mode}`, rules)),
      ),
      make("p", { className: "quiet" }, t("daily.line")),
      buttonRow(...buttons),
    ];
  });
}
