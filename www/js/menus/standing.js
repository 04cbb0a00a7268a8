// What Records opens on: all that the player has earned.

import { make } from "../base/dom.js";
import { nameValue } from "../base/rules.js";
import { formatNumber, t } from "../base/words.js";
import { medalMark } from "./fields.js";

/** @import { Internal } from "../../snake.js" */

/** @param {Internal.Standing} standing @param {number} stars */
export function standingSection({ title, games, apples, medals, grid }, stars) {
  const dailies = medals.map((count, place) =>
    make("span", { className: "count" }, medalMark(place + 1, true), formatNumber(count)),
  );
  /** @type {[string, ...(Node | string)[]][]} */
  const figures = [
    ["title", t(`title.${title}`)],
    ["medals", ...dailies],
    ["stars", `★ ${formatNumber(stars)}`],
    ["apples", formatNumber(apples)],
    ["games", formatNumber(games)],
  ];
  const facts = figures.map(([key, ...figure]) =>
    make("div", {}, make("dt", {}, t(`lifetime.${key}`)), make("dd", {}, ...figure)),
  );
  const feats = grid.map(({ key, value, medal }) =>
    make(
      "li",
      { className: medal ? "" : "unearned" },
      medalMark(medal, true),
      nameValue(key, value),
    ),
  );
  const earned = grid.filter(({ medal }) => medal > 0).length;
  return make(
    "section",
    { id: "lifetime" },
    make("dl", {}, ...facts),
    // Until a medal is won, the list would be a wall of empty circles.
    make(
      "details",
      { open: earned > 0 },
      make("summary", {}, t("lifetime.feats", { earned, all: grid.length })),
      make("ul", { className: "feats" }, ...feats),
      make("p", { className: "quiet" }, t("lifetime.line")),
    ),
  );
}
