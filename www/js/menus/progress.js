// How far the player has come in the campaign.

import { Game, Internal } from "../../snake.js";
import { readRules } from "../base/rules.js";
import { t } from "../base/words.js";
import { keeper } from "../storage/keeper.js";

/** @import { Level } from "../base/types.js" */
/** @import { CampaignLevel, CampaignWorld } from "./campaign.js" */

const MOST_STARS = 3;

/**
 * The facts about each level, by its text. Reading one plays its whole solution through, so it is
 * done once.
 * @type {Map<string, ReturnType<typeof inspect>>}
 */
const inspected = new Map();

/** @param {string} text */
function inspect(text) {
  const game = Game.fromLevel(text);
  const { rules, name } = /** @type {Level} */ (Internal.describeLevel(game));
  return { game, rules, englishName: name, isPuzzle: readRules(rules).values.speed === "manual" };
}

/**
 * What the core reads in a level's file. Its `game` is never played, and names it to the keeper.
 * @param {CampaignLevel} level
 */
export function factsOf({ text }) {
  const facts = inspected.get(text) ?? inspect(text);
  inspected.set(text, facts);
  return facts;
}

/** @param {CampaignLevel} level */
function bestOn(level) {
  return keeper.stars(factsOf(level).game, JSON.stringify(level.released));
}

/** @param {CampaignLevel} level */
export function starsOf(level) {
  return bestOn(level).count;
}

/** @param {CampaignLevel} level */
export function wasHelped(level) {
  return bestOn(level).helped;
}

/** @param {CampaignWorld[]} campaign */
export function allLevels(campaign) {
  return campaign.flatMap(({ levels }) => levels);
}

/** @param {CampaignWorld[]} campaign */
export function countStars(campaign) {
  return allLevels(campaign).reduce((sum, level) => sum + starsOf(level), 0);
}

/** @param {CampaignWorld[]} worlds */
export function describeStars(worlds) {
  const most = allLevels(worlds).length * MOST_STARS;
  return t("levels.stars", { stars: countStars(worlds), most });
}

/** @param {CampaignWorld} world */
export function isFinished({ levels }) {
  return levels.every(starsOf);
}

/** The first that is not finished, or else the first with a star to gain. @param {CampaignWorld[]} worlds */
export function nextLevel(worlds) {
  const all = allLevels(worlds);
  /** @param {number} stars */
  const firstUnder = (stars) => all.find((level) => starsOf(level) < stars);
  return firstUnder(1) ?? firstUnder(MOST_STARS) ?? all[0];
}

/** @param {CampaignWorld[]} campaign @param {number} number A level's. */
export function worldOf(campaign, number) {
  return campaign.filter(({ levels }) => levels[0].number <= number).at(-1) ?? campaign[0];
}
