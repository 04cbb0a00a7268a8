import { openDaily } from "./daily.js";
import { openGameMenu } from "./game.js";
import { openRecords } from "./records.js";
import { openSettings } from "./settings.js";

/** @type {Record<string, (play: import("../game/play.js").Play) => void>} */
export const MENUS = {
  game: openGameMenu,
  daily: openDaily,
  records: openRecords,
  settings: openSettings,
};
