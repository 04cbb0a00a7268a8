// Records know a level only by its map and rules. This finds its name and its whole text.

import { Game, Internal } from "../../snake.js";
import { isLevel } from "../base/rules.js";
import { nameLevel } from "./campaign.js";
import { allLevels, factsOf } from "./progress.js";

/** @import { CampaignWorld } from "./campaign.js" */

/** It looks in the campaign, and then in the replay of one of the runs. @param {CampaignWorld[]} campaign */
export function levelFinder(campaign) {
  const all = allLevels(campaign);
  /** @param {Pick<Internal.Table, "rules" | "top" | "helped">} table */
  return ({ rules, top, helped }) => {
    const known = all.find((level) => factsOf(level).rules === rules);
    if (known) {
      return { name: nameLevel(known), text: known.text };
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
