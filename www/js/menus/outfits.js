// The snakes to wear. The plain colours are everyone's, and the campaign's stars unlock the rest.

import { Internal } from "../../snake.js";
import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { formatNumber, t } from "../base/words.js";
import { changeSettings, settings } from "../storage/settings.js";
import { themeFor } from "../views/board.js";
import { caption, tile, tiles } from "./fields.js";
import { snakePicture } from "./pictures.js";

/** The stars that unlock each, in order. Raising one would take a snake from those who have it. */
const COSTUMES = Object.entries({
  bee: 5,
  candy: 15,
  tiger: 30,
  cow: 50,
  robot: 75,
  rainbow: 100,
  dragon: 130,
  royal: 165,
}).map(([name, stars]) => ({ name, stars }));

/** Wide enough for a snake to be drawn with its hat, in CSS pixels. */
const PORTRAIT = 52;

/** The last that was unlocked on the way from one count of stars to another. @param {number} from @param {number} to */
export function unlockedBetween(from, to) {
  return COSTUMES.filter(({ stars }) => from < stars && stars <= to).at(-1)?.name;
}

/** @param {number} earned The player's stars. @param {string} theme */
export function outfitChoices(earned, theme) {
  const colours = ["", ...Internal.snakeColours()].map((name) => ({ name, stars: 0 }));
  const choices = [...colours, ...COSTUMES].map(({ name, stars }) => {
    const isLocked = earned < stars;
    const title = t(`outfit.${name || "auto"}`);
    const label = isLocked ? `${title}\n★ ${formatNumber(stars)}` : title;
    return tile(snakePicture(name, theme, PORTRAIT), label, {
      type: "radio",
      name: "snake",
      value: name,
      checked: name === settings.snake,
      disabled: isLocked,
      onchange: () => changeSettings({ snake: name }),
    });
  });
  return Object.assign(tiles(caption(t("outfit")), choices), { id: "outfits" });
}

/** Shows the next snake to earn, and opens them all. @param {number} earned @param {() => void} goBack */
export function outfitsButton(earned, goBack) {
  const theme = themeFor("classic");
  const next = COSTUMES.find(({ stars }) => earned < stars);
  const open = () =>
    openDialog("outfits", () => [outfitChoices(earned, theme)], {
      key: "outfits.done",
      act: goBack,
    });
  const line = next
    ? t("outfits.next", { name: t(`outfit.${next.name}`), count: next.stars - earned })
    : t("outfits.all");
  const words = caption(t("outfits"), line);
  words.append(make("progress", { value: earned / (next?.stars ?? earned), ariaHidden: "true" }));
  const made = Object.assign(button("", open), { id: "next-outfit" });
  made.append(snakePicture(next?.name ?? settings.snake, theme, PORTRAIT), words);
  return made;
}
