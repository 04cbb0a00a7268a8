// Connects every device to the game.

import { createCommands } from "./commands.js";
import { listenToGamepads } from "./gamepad.js";
import { listenToKeyboard } from "./keyboard.js";
import { guardPresses } from "./press-guard.js";
import { listenToSwipes } from "./swipes.js";
import { listenToThumbButtons } from "./thumb-buttons.js";

/** @param {import("../game/play.js").Play} play */
export function listenToInput(play) {
  const send = createCommands(play);
  guardPresses();
  listenToKeyboard(play, send);
  listenToSwipes(play, send);
  listenToThumbButtons(send);
  listenToGamepads(play, send);
}
