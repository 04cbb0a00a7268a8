// A small picture of one player's snake, to stand beside words about it.

import { Internal } from "../../snake.js";
import { picture } from "../base/picture.js";

const WIDTH = 22;

/** @param {string} theme @param {number} player */
export function portrait(theme, player) {
  return picture((context) => Internal.drawSnake(context, theme, player), WIDTH);
}
