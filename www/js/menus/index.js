// The menus, by the `data-menu` of their buttons.

import { openDaily } from "./daily.js";
import { openGames } from "./games/index.js";
import { openRecords } from "./records.js";
import { openSettings } from "./settings.js";
import { openLevels } from "./worlds/index.js";

/** @import { Play } from "../game/play.js" */
/** @import { CampaignWorld } from "./campaign.js" */

/** @type {Record<string, (play: Play, campaign: CampaignWorld[], waysToEditor: Record<string, () => unknown>) => unknown>} */
export const MENUS = {
  levels: openLevels,
  game: openGames,
  daily: openDaily,
  records: openRecords,
  settings: openSettings,
};
