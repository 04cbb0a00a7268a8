// A set-up's recent scores, as bars.

import { make } from "../base/dom.js";
import { formatNumber, t } from "../base/words.js";

/** @param {import("../../snake.js").Internal.Entry[]} recent Newest first. */
export function chart(recent) {
  const scores = recent.map((entry) => entry.score).reverse();
  const highest = Math.max(...scores);
  const bars = scores.map((score) => {
    const bar = make("span", { title: formatNumber(score) });
    bar.style.height = `${(100 * score) / Math.max(highest, 1)}%`;
    return bar;
  });
  const picture = make("div", { className: "chart" }, ...bars);
  picture.setAttribute("role", "img");
  picture.setAttribute("aria-label", scores.map(formatNumber).join(", "));
  const ends = [highest, 0].map((score) => make("span", {}, formatNumber(score)));
  const axis = make("small", { className: "axis", ariaHidden: "true" }, ...ends);
  const caption = make("figcaption", { className: "quiet" }, t("records.recent"));
  return make("figure", { className: "charted" }, axis, picture, caption);
}
