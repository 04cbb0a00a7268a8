// The Levels menu: the campaign's worlds as thumbnails with stars.

import { Game, Internal } from "../../snake.js";
import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { isLevel, readRules } from "../base/rules.js";
import { formatNumber, t } from "../base/words.js";
import { openLevel } from "../game/open.js";
import { keeper } from "../storage/keeper.js";
import { starsText } from "../views/stars.js";
import { loadCampaign } from "./campaign.js";
import { buttonRow } from "./fields.js";
import { levelPicture } from "./pictures.js";

/** @import { Play } from "../game/play.js" */
/** @import { Level } from "../base/types.js" */
/** @import { CampaignLevel, CampaignWorld } from "./campaign.js" */

const THUMBNAIL_WIDTH = 64;
const MOST_STARS = 3;

/** By a level's text. Reading one plays its whole solution through, so it is done once. @type {Map<string, ReturnType<typeof inspect>>} */
const inspected = new Map();

/** @param {string} text */
function inspect(text) {
  const game = Game.fromLevel(text);
  const { rules, name } = /** @type {Level} */ (Internal.describeLevel(game));
  return { game, rules, ownName: name, isPuzzle: readRules(rules).values.speed === "manual" };
}

/** @param {CampaignLevel} level */
export function factsOf({ text }) {
  const facts = inspected.get(text) ?? inspect(text);
  inspected.set(text, facts);
  return facts;
}

/** @param {CampaignLevel} level */
export function starsOf(level) {
  return keeper.stars(factsOf(level).game, JSON.stringify(level.released)).count;
}

/** The campaign, with the player's stars. @param {CampaignWorld[]} campaign */
function withProgress(campaign) {
  return campaign.map((world) => ({
    ...world,
    levels: world.levels.map((level) => ({ ...level, ...factsOf(level), stars: starsOf(level) })),
  }));
}

/** @param {CampaignWorld[]} campaign */
function allLevels(campaign) {
  return campaign.flatMap(({ levels }) => levels);
}

/** @param {CampaignWorld[]} campaign */
export function countStars(campaign) {
  return allLevels(campaign).reduce((sum, level) => sum + starsOf(level), 0);
}

/** Gives the level on the board its number, its words and the next, if it is the campaign's. @param {Play} play */
export async function placeInCampaign(play) {
  const { level } = play;
  const all = allLevels(await loadCampaign());
  // A copy that somebody has renamed is their level, though its stars are the campaign's.
  const { rules, name: given } = Internal.describeLevel(play.game) ?? {};
  const place = all
    .map(factsOf)
    .findIndex((facts) => facts.rules === rules && (!given || facts.ownName === given));
  if (level && level === play.level && place >= 0) {
    const { number, name, hint, nudge } = all[place];
    const unfinished = all.find((entry) => entry.number !== number && !starsOf(entry));
    const next = all[place + 1] ?? unfinished;
    Object.assign(level, {
      number,
      name,
      hint,
      nudge,
      isLast: !unfinished,
      next: next?.text,
    });
    play.refresh();
  }
}

/** Records know a level by its map alone. Its name and par are the campaign's, or in a replay. @param {CampaignWorld[]} campaign */
export function levelFinder(campaign) {
  const all = allLevels(campaign);
  /** @param {Pick<Internal.Table, "rules" | "top" | "helped">} table */
  return ({ rules, top, helped }) => {
    const known = all.find((level) => factsOf(level).rules === rules);
    if (known) {
      return { name: `${formatNumber(known.number)} · ${known.name}`, text: known.text };
    }
    const replay = isLevel(rules) && [...top, ...helped].find((row) => row.replay)?.replay;
    return replay ? levelIn(replay) : undefined;
  };
}

/** @param {string} replay */
function levelIn(replay) {
  try {
    const game = Game.watch(replay);
    const level = { name: Internal.describeLevel(game)?.name ?? "", text: game.level() ?? "" };
    game.free();
    return level;
  } catch {
    // A damaged replay is kept with its score, and says so when it is watched.
    return undefined;
  }
}

/** @param {Play} play @param {Record<string, () => unknown>} waysToEditor By name. */
export async function openLevels(play, waysToEditor) {
  const worlds = withProgress(await loadCampaign());
  const all = worlds.flatMap(({ levels }) => levels);
  const next = all.find(({ stars }) => !stars) ?? all.find(({ stars }) => stars < MOST_STARS);
  const stars = all.reduce((sum, level) => sum + level.stars, 0);

  openDialog("menu.levels", (dialog) => {
    /** @param {CampaignLevel} entry */
    const start = ({ text }) => {
      dialog.close();
      openLevel(play, text);
    };
    /** @param {typeof all[number]} level */
    const thumbnail = (level) => {
      const { number, name, stars } = level;
      const made = button("", () => start(level), level === next ? "next" : "");
      const help = keeper.stars(level.game, JSON.stringify(level.released)).helped
        ? ` (${t("levels.helped")})`
        : "";
      made.title = name + help;
      made.ariaLabel = t("levels.tile", { number, name, count: stars }) + help;
      made.classList.toggle("helped", help !== "");
      made.append(
        levelPicture(level.text, THUMBNAIL_WIDTH),
        make("span", {}, formatNumber(number), " ", make("i", {}, starsText(stars))),
      );
      return made;
    };
    const lead = next ? [button(t("levels.play", next), () => start(next), "primary")] : [];
    lead.forEach((main) => void Object.assign(main, { autofocus: true }));
    const ways = Object.entries(waysToEditor).map(([id, go]) =>
      Object.assign(button(t(`levels.${id}`), go), { id }),
    );
    const total = t("levels.stars", { stars, most: all.length * MOST_STARS });
    return [
      make(
        "div",
        { className: "row levels-lead" },
        buttonRow(...lead),
        make("p", { className: "quiet" }, total),
      ),
      buttonRow(...ways),
      ...worlds.map(({ name, levels }) =>
        make(
          "section",
          { className: "world" },
          make(
            "h3",
            {},
            name,
            " ",
            make("small", {}, t(levels[0].isPuzzle ? "levels.puzzles" : "levels.timed")),
          ),
          make("div", { className: "thumbnails" }, ...levels.map(thumbnail)),
        ),
      ),
    ];
  });
}
