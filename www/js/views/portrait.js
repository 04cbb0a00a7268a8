// A small picture of one seat's snake, to stand beside words about it.

import { Internal } from "../../snake.js";
import { picture } from "../base/picture.js";

const WIDTH = 22;

/** @param {string} theme @param {number} seat */
export function portrait(theme, seat) {
  return picture((context) => Internal.drawSnake(context, theme, seat), WIDTH);
}
