// Connects every device to the game.

import { createCommands } from "./commands.js";
import { listenToGamepads } from "./gamepad.js";
import { listenToKeyboard } from "./keyboard.js";
import { guardPresses } from "./press-guard.js";
import { listenToSwipes } from "./swipes.js";
import { listenToThumbs } from "./thumbs.js";

/** @param {import("../game/play.js").Play} play */
export function listenToInput(play) {
  const give = createCommands(play);
  guardPresses();
  listenToKeyboard(play, give);
  listenToSwipes(play, give);
  listenToThumbs(give);
  listenToGamepads(play, give);
}
