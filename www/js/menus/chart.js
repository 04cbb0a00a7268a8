// A set-up's recent runs as bars: their times where there is a goal to reach, and else their scores.

import { make } from "../base/dom.js";
import { formatDuration, formatNumber, t } from "../base/words.js";

/** @param {import("../../snake.js").Internal.Entry[]} recent Newest first. */
export function chart(recent) {
  const times = recent.flatMap(({ finish }) => finish ?? []);
  const isTimed = times.length > 0;
  const figures = (isTimed ? times : recent.map(({ score }) => score)).reverse();
  if (figures.length < 2) {
    return false;
  }
  const format = isTimed ? formatDuration : formatNumber;
  const highest = Math.max(...figures);
  const bars = figures.map((figure) => {
    const bar = make("span", { title: format(figure) });
    bar.style.height = `${(100 * figure) / Math.max(highest, 1)}%`;
    return bar;
  });
  const ariaLabel = figures.map(format).join(", ");
  const picture = make("div", { className: "chart", role: "img", ariaLabel }, ...bars);
  const ends = [highest, 0].map((figure) => make("span", {}, format(figure)));
  const axis = make("small", { className: "axis", ariaHidden: "true" }, ...ends);
  const about = t(isTimed ? "records.recent.times" : "records.recent");
  const caption = make("figcaption", { className: "quiet" }, about);
  return make("figure", { className: "charted" }, axis, picture, caption);
}
