// The Levels menu: one world's map at a time, the level to play next, and the next snake to earn.

import { openDialog } from "../../base/dialog.js";
import { button, make } from "../../base/dom.js";
import { formatNumber, t } from "../../base/words.js";
import { openGame } from "../../game/open.js";
import { nameLevel } from "../campaign.js";
import { buttonRow } from "../fields.js";
import { outfitsButton } from "../outfits.js";
import { campaignPicture } from "../pictures.js";
import { countStars, describeStars, factsOf, nextLevel, worldOf } from "../progress.js";
import { openEnding } from "./ending.js";
import { worldMap } from "./map.js";

/** @import { Play } from "../../game/play.js" */
/** @import { CampaignLevel, CampaignWorld } from "../campaign.js" */

/** The size of a level's picture beside the map, in CSS pixels. */
const PREVIEW = 224;

/** @param {Play} play @param {CampaignWorld[]} campaign @param {Record<string, () => unknown>} waysToEditor By name. */
export function openLevels(play, campaign, waysToEditor) {
  const number = play.level?.number ?? nextLevel(campaign).number;
  let shown = worldOf(campaign, number);

  openDialog("menu.levels", (dialog) => {
    const next = nextLevel([shown]);
    /** @param {CampaignLevel} level */
    const start = ({ text }) => {
      dialog.close();
      openGame(play, "level", text);
    };
    const tabs = campaign.map((each) =>
      worldTab(each, each === shown, () => {
        shown = each;
        dialog.rebuild();
      }),
    );
    const figure = make("figure", { ariaHidden: "true" });
    /** @param {CampaignLevel} level */
    const preview = (level) => figure.replaceChildren(...describeLevel(shown, level));
    preview(next);
    const showEnding = () => openEnding(play, campaign, shown);
    const main = button(t("levels.play", next), () => start(next), "primary");
    main.autofocus = true;
    const ways = Object.entries(waysToEditor).map(([id, go]) =>
      Object.assign(button(t(`levels.${id}`), go), { id }),
    );
    const menu = make(
      "div",
      { id: "worlds" },
      make("div", { id: "world-tabs" }, ...tabs),
      worldMap(shown, { next, start, preview, showEnding }),
      make("div", { id: "next-level", className: "paper" }, figure, main),
      outfitsButton(countStars(campaign), () => openLevels(play, campaign, waysToEditor)),
      buttonRow(...ways),
    );
    dialog.setLook(shown.key);
    return [menu];
  });
}

/** @param {CampaignWorld} world @param {boolean} isShown @param {() => void} show */
function worldTab(world, isShown, show) {
  const tab = Object.assign(button(world.name, show), { id: `world-${world.key}` });
  tab.ariaPressed = String(isShown);
  tab.dataset.look = world.key;
  tab.append(" ", make("small", {}, `★ ${formatNumber(countStars([world]))}`));
  return tab;
}

/** @param {CampaignWorld} world @param {CampaignLevel} level */
function describeLevel(world, level) {
  const pace = t(factsOf(level).isPuzzle ? "levels.puzzles" : "levels.timed");
  return [
    campaignPicture(level.text, PREVIEW),
    make("b", {}, nameLevel(level)),
    make("small", {}, `${describeStars([world])} · ${pace}`),
  ];
}
