// Several snakes in words: who they are, how they crashed, and how the match stands.

import { formatNumber, t } from "../base/words.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play @param {number} seat */
export function nameSeat({ people, status }, seat) {
  if (seat < people) {
    return t("seat.player", { number: seat + 1 });
  }
  const isOneOfSeveral = status.scores.length - people > 1;
  return isOneOfSeveral ? t("seat.rivals", { number: seat - people + 1 }) : t("seat.rival");
}

/** @param {Play} play @param {number[]} seats */
export function nameSeats(play, seats) {
  return seats.map((seat) => nameSeat(play, seat)).join(t("list.gap"));
}

/** @param {Play} play */
export function describeTally({ tally }) {
  return t("standing.tally", { wins: tally.join(" : ") });
}

/** The tally, and what it takes to win. @param {Play} play */
export function describeMatch(play) {
  const length = t("match.firstTo", { count: play.status.firstTo });
  return play.tally.some(Boolean) ? `${describeTally(play)} · ${length}` : length;
}

/** @param {Play} play @param {number} seat */
export function describeChampion(play, seat) {
  const isYou = play.people === 1 && seat === 0;
  return isYou ? t("match.won") : t("match.winner", { who: nameSeat(play, seat) });
}

/** Whom the game waits for, if anyone. @param {Play} play */
export function describeWait({ status: { awaited } }) {
  const numbers = awaited.map((seat) => formatNumber(seat + 1)).join(t("list.gap"));
  return numbers && t(awaited.length > 1 ? "waiting.many" : "waiting.one", { numbers });
}
