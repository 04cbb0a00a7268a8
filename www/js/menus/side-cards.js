// The words and pictures of the cards beside the board.

import { focusBoard } from "../base/screen.js";
import { loadWordsFor, t } from "../base/words.js";
import { openGame } from "../game/open.js";
import { keeper } from "../storage/keeper.js";
import { SIDE_PICTURE } from "../views/side-card.js";
import { starsText } from "../views/stars.js";
import { loadCampaign, nameLevel } from "./campaign.js";
import { campaignPicture, levelPicture } from "./pictures.js";
import { describeStars, nextLevel, worldOf } from "./progress.js";
import { describeStreak, labelToday, nameWeekday, puzzlePicture, resultOn } from "./puzzle/days.js";

/** @import { Play } from "../game/play.js" */
/** @import { SideCard } from "../views/side-card.js" */

/** It stands in for a day's puzzle that is not to be had. */
const ANY_CLIFF = `gravity: on
shape: DL
.......
.......
....*..
.@....E
......#
###.###
###.###`;

/** @param {Play} play */
export async function playNextLevel(play) {
  openGame(play, "level", nextLevel(await loadCampaign()).text);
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
    heading: nameLevel(level),
    label: t(level.number > 1 ? "side.continue" : "side.start"),
  };
}

/** @returns {Promise<SideCard>} */
export async function describePuzzle() {
  const puzzles = keeper.puzzles();
  const { today } = puzzles;
  const [picture] = await Promise.all([puzzlePicture(today, SIDE_PICTURE), loadWordsFor("puzzle")]);
  const result = resultOn(puzzles, today);
  const lead = result ? starsText(result.stars) : nameWeekday(today);
  return {
    picture: picture ?? levelPicture(ANY_CLIFF, SIDE_PICTURE),
    caption: [lead, describeStreak(puzzles)].filter(Boolean).join(" · "),
    heading: t("side.daily"),
    label: labelToday(puzzles),
  };
}
