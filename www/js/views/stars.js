import { make } from "../base/dom.js";
import { formatDuration, t } from "../base/words.js";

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
 * What two or three stars ask for in a duel, unless it is played step by step.
 * @param {import("../game/play.js").Play} play @param {number} stars
 */
export function describeDuelAim({ level, rules, hasSeveralSnakes }, stars) {
  const [steps, speed] = [level?.starSteps?.[stars - 2], Number(rules.speed)];
  if (!steps || !speed || !hasSeveralSnakes) {
    return undefined;
  }
  const time = formatDuration((1000 * steps) / speed);
  return t("duel.more", { time, stars: starsText(stars, 0) });
}
