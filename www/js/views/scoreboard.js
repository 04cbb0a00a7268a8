// With several snakes: each one's picture, score and name, and the rounds that it has won.

import { element, make, reveal } from "../base/dom.js";
import { t } from "../base/words.js";
import { lastRound } from "./last-round.js";
import { nameRival, portraitTheme } from "./match.js";
import { portrait } from "./portrait.js";

/** @import { Play } from "../game/play.js" */
/** @typedef {{ name: string, score: number, isOut: boolean, wins: number, firstTo: number, said: string }} Entry */

/** @param {Play} play */
export function showScoreboard(play) {
  let shown = "";
  play.on("change", () => {
    const entries = describeSnakes(play);
    const theme = portraitTheme(play);
    const content = JSON.stringify([entries, theme]);
    if (content !== shown) {
      shown = content;
      reveal("tally", entries.length > 0);
      element("tally").replaceChildren(
        ...entries.map((entry, player) => column(entry, portrait(theme, player))),
      );
    }
  });
}

/** A replay beside its ghost has two scores of another kind. @param {Play} play */
export function hasScoreboard({ status, isWatching, hasSeveralSnakes }) {
  return hasSeveralSnakes && !(isWatching && status.race);
}

/** @param {Play} play @returns {Entry[]} */
function describeSnakes(play) {
  const { scores, gone, firstTo, wins } = play.status;
  const shown = lastRound()?.scores ?? scores;
  return (hasScoreboard(play) ? shown : []).map((score, player) => ({
    name: shortName(play, player),
    score,
    isOut: gone.includes(player),
    wins: wins[player],
    firstTo: play.isMatch ? firstTo : 0,
    said: t("standing.tally", { wins: `${wins[player]} / ${firstTo}` }),
  }));
}

/** @param {Play} play @param {number} player */
function shortName(play, player) {
  if (player >= play.people) {
    return nameRival(play) ?? t("tally.computer");
  }
  const isYou = play.people === 1 && !play.isWatching;
  return isYou ? t("tally.you") : t("tally.player", { number: player + 1 });
}

/** @param {Entry} entry @param {HTMLElement} snake */
function column({ name, score, isOut, wins, firstTo, said }, snake) {
  const rounds = Array.from({ length: firstTo }, (_, round) =>
    make("i", { className: round < wins ? "won" : "" }),
  );
  return make(
    "li",
    {},
    snake,
    make("b", { className: isOut ? "out" : "" }, String(score)),
    make(
      "small",
      {},
      name,
      firstTo > 0 && make("span", { role: "img", ariaLabel: said }, ...rounds),
    ),
  );
}
