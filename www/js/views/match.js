// Several snakes in words: who they are, how they crashed, and how the match stands.

import { formatNumber, t } from "../base/words.js";
import { themeFor } from "./board.js";

/** @import { Play } from "../game/play.js" */

/** By strength, as in `Outfit::RIVALS`. @type {Record<string, string | undefined>} */
const RIVAL_OUTFITS = { easy: "bandit", medium: "pirate", hard: "pharaoh" };

/** @param {Play} play @param {number} player */
export function namePlayer(play, player) {
  const { people, status } = play;
  if (player < people) {
    return t("who.player", { number: player + 1 });
  }
  const isOneOfSeveral = status.scores.length - people > 1;
  return isOneOfSeveral
    ? t("who.rivals", { number: player - people + 1 })
    : (nameRival(play) ?? t("who.rival"));
}

/** A level's only rival has a name. @param {Play} play */
export function nameRival(play) {
  const outfit = rivalOutfit(play);
  return outfit && play.status.scores.length - play.people === 1 ? t(`who.${outfit}`) : undefined;
}

/** The theme for pictures of the snakes, in which a rival looks as on the board. @param {Play} play */
export function portraitTheme(play) {
  const outfit = rivalOutfit(play);
  return themeFor(play.rules.preset) + (outfit ? ` ${play.people}:${outfit}` : "");
}

/** @param {Play} play */
function rivalOutfit({ level, rules }) {
  return level ? RIVAL_OUTFITS[rules.rival] : undefined;
}

/** @param {Play} play @param {number[]} players */
export function namePlayers(play, players) {
  return players.map((player) => namePlayer(play, player)).join(t("list.gap"));
}

/** @param {Play} play */
export function describeTally({ status }) {
  return t("standing.tally", { wins: status.wins.join(" : ") });
}

/** The tally, and what it takes to win. @param {Play} play */
export function describeMatch(play) {
  const length = t("match.firstTo", { count: play.status.firstTo });
  return play.status.wins.some(Boolean) ? `${describeTally(play)} · ${length}` : length;
}

/** @param {Play} play @param {number} player */
export function describeChampion(play, player) {
  const isYou = play.people === 1 && player === 0;
  return isYou ? t("match.won") : t("match.winner", { who: namePlayer(play, player) });
}

/** Whom the game waits for, if anyone. @param {Play} play */
export function describeWait({ status: { awaited } }) {
  const numbers = awaited.map((player) => formatNumber(player + 1)).join(t("list.gap"));
  return numbers && t(awaited.length > 1 ? "waiting.many" : "waiting.one", { numbers });
}
