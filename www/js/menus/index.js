import { openDaily } from "./daily.js";
import { openGames } from "./games/index.js";
import { openRecords } from "./records.js";
import { openSettings } from "./settings.js";
import { openLevels } from "./worlds/index.js";

/** @type {Record<string, (play: import("../game/play.js").Play, waysToEditor: Record<string, () => unknown>) => unknown>} */
export const MENUS = {
  levels: openLevels,
  game: openGames,
  daily: openDaily,
  records: openRecords,
  settings: openSettings,
};
