// What is offered under a result: other things to play, or a level's nudge.

import { element } from "../../base/dom.js";
import { t } from "../../base/words.js";
import { askForHint } from "../../game/hint.js";
import { NAMED_GAMES } from "../../game/named-games.js";
import { chooseSetup } from "../../game/open.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Action } from "../card.js" */

/** So many crashes in a row, each this soon, suggest that the game is too fast for the player. */
const STRUGGLE = { games: 3, ms: 10_000 };

let shortGames = 0;

/** @param {Play} play */
export function countShortGames(play) {
  play.on("change", (_, events) => {
    if (events.includes("ended") && isOwnSolo(play)) {
      const isShort = !play.hasRunItsCourse && play.status.elapsed < STRUGGLE.ms;
      shortGames = isShort ? shortGames + 1 : 0;
    }
  });
}

/** @param {Play} play @returns {Action[]} */
export function offersAfter(play) {
  if (play.level?.nudge && play.status.stars === 0) {
    return [[t("level.hint"), () => askForHint(play), { icon: "bulb" }]];
  }
  if (!isOwnSolo(play)) {
    return [];
  }
  /** @type {Action} */
  const level = [t("offer.level"), () => element("play-level").click(), { icon: "star" }];
  return shortGames >= STRUGGLE.games && !play.hasRunItsCourse
    ? [[t("offer.relaxed"), () => chooseSetup(play, NAMED_GAMES.relaxed), { icon: "apple" }], level]
    : [level, [t("side.daily"), () => element("play-daily").click(), { icon: "calendar" }]];
}

/** @param {Play} play */
function isOwnSolo({ isAwayFromOwnGame, hasSeveralSnakes }) {
  return !isAwayFromOwnGame && !hasSeveralSnakes;
}
