// What is shown when a world is finished, and then when every world is.

import { Internal } from "../../../snake.js";
import { openDialog } from "../../base/dialog.js";
import { button, element, make } from "../../base/dom.js";
import { t } from "../../base/words.js";
import { openGame } from "../../game/open.js";
import { themeFor } from "../../views/board.js";
import { buttonRow } from "../fields.js";
import { levelPicture, snakePicture } from "../pictures.js";
import { describeStars, isFinished, nextLevel } from "../progress.js";
import { DRAWINGS } from "./drawings.js";
import { readDrawing } from "./trail.js";

/** @import { Play } from "../../game/play.js" */
/** @import { CampaignWorld } from "../campaign.js" */

/** In CSS pixels. */
const WIDTH = { scene: 520, snake: 72 };
const CONFETTI = 28;

/** @param {Play} play @param {CampaignWorld[]} campaign @param {CampaignWorld} world */
export function openEnding(play, campaign, world) {
  const later = campaign.slice(campaign.indexOf(world));
  const onward = [...later, ...campaign].find((each) => !isFinished(each));
  openDialog(`ending.${world.key}`, (dialog) => {
    const main = onward
      ? button(t("ending.onward", { world: onward.name }), () => {
          dialog.close();
          openGame(play, "level", nextLevel([onward]).text);
        })
      : button(t("side.continue"), () => openLastEnding(campaign));
    dialog.setLook(world.key);
    return [ending([scene(world.key)], t(`ending.${world.key}.line`), [world], main)];
  });
}

/** @param {CampaignWorld[]} campaign */
function openLastEnding(campaign) {
  openDialog("ending.all", (dialog) => {
    const snakes = Internal.costumes().map((name) =>
      snakePicture(name, themeFor("classic"), WIDTH.snake),
    );
    const pictures = [
      ...campaign.map(({ key }) => scene(key)),
      make("div", { className: "parade" }, ...snakes),
    ];
    const main = button(t("side.daily"), () => {
      dialog.close();
      element("play-daily").click();
    });
    return [ending(pictures, t("ending.all.line"), campaign, main)];
  });
}

/** @param {HTMLElement[]} pictures @param {string} line @param {CampaignWorld[]} worlds @param {HTMLElement} main */
function ending(pictures, line, worlds, main) {
  main.setAttribute("aria-describedby", "ending-line");
  return make(
    "section",
    { id: "ending" },
    make("figure", {}, ...pictures, ...Array.from({ length: CONFETTI }, confetto)),
    make("p", { id: "ending-line" }, line),
    make("p", { className: "badge" }, describeStars(worlds)),
    buttonRow(Object.assign(main, { className: "primary", autofocus: true })),
  );
}

/** @param {string} look */
function scene(look) {
  const { level, trail, columns, rows } = readDrawing(DRAWINGS[look].ending, look);
  const shape = trail.map(({ way }) => way[0]).join("");
  return levelPicture(`shape: ${shape}\n${level}`, WIDTH.scene, (WIDTH.scene * rows) / columns);
}

function confetto() {
  const piece = make("i", {});
  piece.style.setProperty("--across", String(Math.random()));
  piece.style.setProperty("--chance", String(Math.random()));
  return piece;
}
