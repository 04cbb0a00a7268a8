// The Games menu: six games that each play after one press, and the way to all the rules.

import { openDialog } from "../../base/dialog.js";
import { button, make } from "../../base/dom.js";
import { readRules } from "../../base/rules.js";
import { t } from "../../base/words.js";
import { NAMED_GAMES } from "../../game/named-games.js";
import { chooseSetup, leave } from "../../game/open.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { introduceSurprise } from "../../views/cards/surprise.js";
import { buttonRow } from "../fields.js";
import { openRulesForm, readyOwnGame } from "../rules/index.js";
import { scenePicture } from "./scenes.js";
import { pickSurprise, SURPRISES } from "./surprises.js";

/** @import { Play } from "../../game/play.js" */

/** @param {Play} play */
export function openGames(play) {
  openDialog("games", (dialog) => {
    /** @param {() => void} act */
    const closeAnd = (act) => () => {
      dialog.close();
      act();
    };
    const tiles = [
      ...Object.entries(NAMED_GAMES).map(([name, rules]) =>
        gameTile(
          name,
          closeAnd(() => chooseSetup(play, rules)),
        ),
      ),
      gameTile(
        "surprise",
        closeAnd(() => playSurprise(play)),
      ),
    ];
    const makeOwn = button(t("games.own"), () => openRulesForm(play));
    makeOwn.id = "own-game";
    const watch = button(
      t("autopilot.watch"),
      closeAnd(() => watchAutopilot(play)),
    );
    const goBack = button(
      t(play.canGoBack ? "leave" : "leave.first"),
      closeAnd(() => leave(play)),
    );
    return [
      make("div", { id: "games" }, ...tiles),
      buttonRow(makeOwn, watch, ...(play.isAwayFromOwnGame ? [goBack] : [])),
    ];
  });
}

/** @param {string} name @param {() => void} act */
function gameTile(name, act) {
  const tile = button("", act);
  tile.dataset.game = name;
  tile.append(
    scenePicture(name),
    make("b", {}, t(`games.${name}`)),
    " ",
    make("small", {}, t(`games.${name}.line`)),
  );
  return tile;
}

/** @param {Play} play */
function playSurprise(play) {
  const surprise = pickSurprise(settings.surprise);
  const { setup } = readRules(SURPRISES[surprise]);
  changeSettings({ surprise });
  introduceSurprise(surprise, setup);
  chooseSetup(play, setup);
}

/** @param {Play} play */
function watchAutopilot(play) {
  if (play.isWatching) {
    leave(play);
  }
  readyOwnGame(play);
  play.setAutopilot(true);
}
