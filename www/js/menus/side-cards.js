// The words and pictures of the cards beside the board.

import { focusBoard } from "../base/screen.js";
import { DAY_MS, formatDate, formatNumber, t } from "../base/words.js";
import { openLevel } from "../game/open.js";
import { keeper } from "../storage/keeper.js";
import { themeFor } from "../views/board.js";
import { SIDE_PICTURE } from "../views/side-card.js";
import { loadCampaign } from "./campaign.js";
import { describeStars, nextLevel, worldOf } from "./levels.js";
import { boardPicture, campaignPicture } from "./pictures.js";

/** @import { Play } from "../game/play.js" */
/** @import { SideCard } from "../views/side-card.js" */

/** @param {Play} play */
export async function playNextLevel(play) {
  openLevel(play, nextLevel(await loadCampaign()).text);
  focusBoard();
}

/** @returns {Promise<SideCard>} */
export async function describeNextLevel() {
  const campaign = await loadCampaign();
  const level = nextLevel(campaign);
  const world = worldOf(campaign, level.number);
  return {
    picture: campaignPicture(level.text, SIDE_PICTURE),
    caption: `${world.name} · ${describeStars([world])}`,
    heading: `${formatNumber(level.number)} · ${level.name}`,
    label: t(level.number > 1 ? "side.continue" : "side.start"),
  };
}

/** @returns {Promise<SideCard>} */
export async function describeDaily() {
  const { day, setup, streak } = keeper.daily();
  const weekday = formatDate(day * DAY_MS, { weekday: "long", timeZone: "UTC" });
  return {
    picture: boardPicture(setup, themeFor("classic"), { width: SIDE_PICTURE }),
    caption: streak ? t("daily.streak", { count: streak }) : weekday,
    heading: t("side.daily"),
    label: t("side.play"),
  };
}
