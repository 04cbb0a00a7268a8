import { make } from "../base/dom.js";
import { formatDuration, t } from "../base/words.js";

/** @import { Play } from "../game/play.js" */

/** @param {number} stars @param {number} of With how many to pad them out, as hollow ones. */
export function starsText(stars, of = 3) {
  return "★".repeat(stars).padEnd(of, "☆");
}

/** Three pictures, with the same as text for a screen reader. @param {number} stars */
export function starRow(stars) {
  const pictures = [1, 2, 3].map((star) => {
    const picture = make("i", { className: star > stars ? "missed" : "" });
    picture.dataset.icon = "star";
    return picture;
  });
  const words = make("span", { className: "unseen" }, starsText(stars));
  return make("span", { className: "stars" }, words, ...pictures);
}

/**
 * What a duel's clock shows after so much time, since it counts down. Nothing for any other game, or
 * for a duel that is played step by step.
 * @param {Play} play @param {number} ms
 */
export function duelTimeLeft({ rules, hasSeveralSnakes }, ms) {
  const limit = 1000 * Number(rules.time);
  return hasSeveralSnakes && limit && Number(rules.speed) ? formatDuration(limit - ms) : undefined;
}

/** What two or three stars ask for in a duel. @param {Play} play @param {number} stars */
export function describeDuelAim(play, stars) {
  const steps = play.level?.starSteps?.[stars - 2];
  const time = steps && duelTimeLeft(play, (1000 * steps) / Number(play.rules.speed));
  return time ? t("duel.more", { time, stars: starsText(stars, 0) }) : undefined;
}
