// The words and pictures of the cards beside the board.

import { focusBoard } from "../base/screen.js";
import { DAY_MS, formatDate, formatNumber, t } from "../base/words.js";
import { openLevel } from "../game/open.js";
import { keeper } from "../storage/keeper.js";
import { themeFor } from "../views/board.js";
import { SIDE_PICTURE } from "../views/side-card.js";
import { loadCampaign } from "./campaign.js";
import { factsOf, starsOf } from "./levels.js";
import { boardPicture } from "./pictures.js";

/** @import { Play } from "../game/play.js" */
/** @import { SideCard } from "../views/side-card.js" */

const MOST_STARS = 3;

/** The first level that is not finished, or else the first with a star to gain. */
async function nextLevel() {
  const all = (await loadCampaign()).flatMap((world) =>
    world.levels.map((level) => ({ world, level })),
  );
  /** @param {number} stars */
  const firstUnder = (stars) => all.find(({ level }) => starsOf(level) < stars);
  return firstUnder(1) ?? firstUnder(MOST_STARS) ?? all[0];
}

/** @param {Play} play */
export async function playNextLevel(play) {
  openLevel(play, (await nextLevel()).level.text);
  focusBoard();
}

/** @returns {Promise<SideCard>} */
export async function describeNextLevel() {
  const { world, level } = await nextLevel();
  const stars = world.levels.reduce((sum, each) => sum + starsOf(each), 0);
  const most = world.levels.length * MOST_STARS;
  return {
    picture: boardPicture(factsOf(level).rules, themeFor("classic"), { width: SIDE_PICTURE }),
    caption: t("side.stars", { world: world.name, stars, most }),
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
