// A world's map: the snake lies along the levels that are done, and each level is a button on it.

import { Game, Internal } from "../../../snake.js";
import { button, make } from "../../base/dom.js";
import { picture } from "../../base/picture.js";
import { formatNumber, t } from "../../base/words.js";
import { themeFor } from "../../views/board.js";
import { starsText } from "../../views/stars.js";
import { starsOf, wasHelped } from "../progress.js";
import { DRAWINGS } from "./drawings.js";
import { readDrawing } from "./trail.js";

/** @import { CampaignLevel, CampaignWorld } from "../campaign.js" */

/** The widest that a map gets, in CSS pixels. */
const WIDTH = 520;

/**
 * @param {CampaignWorld} world
 * @param {object} choices
 * @param {CampaignLevel} choices.next
 * @param {(level: CampaignLevel) => void} choices.start
 * @param {(level: CampaignLevel) => void} choices.preview Is told which level is pointed at or in focus.
 * @param {() => void} choices.showEnding
 */
export function worldMap({ key, levels }, { next, start, preview, showEnding }) {
  const { level: scenery, trail, columns } = readDrawing(DRAWINGS[key].map, key);
  const stops = trail.filter(({ mark }) => mark === "o");
  const unfinished = levels.findIndex((level) => !starsOf(level));
  const trailEnd = trail[trail.length - 1];

  const game = Game.fromLevel(`length: 1\n${scenery}`);
  const ways = trail.map(({ way }) => way).join(" ");
  const travelled = trail.indexOf(stops[unfinished] ?? trailEnd);
  const canvas = picture(
    (context) => Internal.drawWorldMap(context, themeFor("classic"), game, ways, travelled),
    WIDTH,
  );
  game.free();

  /** @param {HTMLElement} control @param {{ x: number, y: number }} cell */
  function placed(control, { x, y }) {
    const [left, top] = [x, y].map((along) => `${(100 * (along + 0.5)) / columns}%`);
    Object.assign(control.style, { left, top });
    return control;
  }

  const buttons = levels.map((level, place) => {
    const stop = levelButton(level, () => start(level));
    stop.classList.toggle("next", level === next);
    stop.classList.toggle("ahead", place === unfinished);
    stop.style.setProperty("--dx", String(stops[place].dx));
    stop.style.setProperty("--dy", String(stops[place].dy));
    stop.onpointerenter = stop.onfocus = () => preview(level);
    stop.onpointerleave = stop.onblur = () => preview(next);
    return placed(stop, stops[place]);
  });
  const ending = Object.assign(button("", showEnding), { id: "see-ending" });
  ending.append(make("b", {}, t("ending.see")));
  const map = make("div", { id: "world-map" }, canvas, ...buttons);
  map.append(...(unfinished < 0 ? [placed(ending, trailEnd)] : []));
  map.style.setProperty("--columns", String(columns));
  return map;
}

/** @param {CampaignLevel} level @param {() => void} start */
function levelButton(level, start) {
  const { number, name } = level;
  const count = starsOf(level);
  const help = wasHelped(level) ? ` (${t("levels.helped")})` : "";
  const stop = button("", start, "stop");
  stop.classList.toggle("helped", help !== "");
  stop.title = name + help;
  stop.ariaLabel = t("levels.tile", { number, name, count }) + help;
  stop.append(
    make("b", {}, formatNumber(number)),
    count > 0 ? make("i", {}, starsText(count)) : "",
  );
  return stop;
}
