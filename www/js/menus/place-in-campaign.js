// Gives the level on the board its number, its words and what follows a win, if it is the campaign's.

import { Internal } from "../../snake.js";
import { loadPart } from "../base/lazy.js";
import { openGame } from "../game/open.js";
import { loadCampaign } from "./campaign.js";
import { unlockedBetween } from "./outfits.js";
import { allLevels, countStars, factsOf, isFinished, nextLevel, worldOf } from "./progress.js";

/** @import { Play } from "../game/play.js" */

/** How things stood as the try began, to tell what its win has brought. */
let before = { stars: Infinity, isFinished: true };

/** @param {Play} play */
export async function placeInCampaign(play) {
  const { level } = play;
  const campaign = await loadCampaign();
  const all = allLevels(campaign);
  // A copy that somebody has renamed is their level, though its stars are the campaign's.
  const { rules, name: given } = Internal.describeLevel(play.game) ?? {};
  const found = all.find(
    (entry) => factsOf(entry).rules === rules && (!given || factsOf(entry).englishName === given),
  );
  if (!level || level !== play.level || !found) {
    return;
  }
  const { number, name, hint, nudge } = found;
  const world = worldOf(campaign, number);
  const now = { stars: countStars(campaign), isFinished: isFinished(world) };
  // Not the outcome: a duel that is won by the rival's crash has that crash as its outcome.
  if (play.status.stars === 0) {
    before = now;
  }
  const endsWorld = now.isFinished && !before.isFinished;
  const showEnding = async () =>
    (await loadPart(import("./worlds/ending.js"), "levels"))?.openEnding(play, campaign, world);
  const playNext = () => openGame(play, "level", (all[number] ?? nextLevel(campaign)).text);
  Object.assign(level, {
    number,
    name,
    hint,
    nudge,
    unlocked: unlockedBetween(before.stars, now.stars),
    endedWorld: endsWorld ? world.name : undefined,
    openNext: endsWorld ? showEnding : playNext,
  });
  play.refresh();
}
