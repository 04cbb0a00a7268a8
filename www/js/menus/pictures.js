// The menus' small pictures, drawn by the game itself.

import { drawMode, Game, Internal } from "../../snake.js";
import { picture } from "../base/picture.js";

/** The width of the picture on a tile, in CSS pixels. */
const TILE = 38;

/** @param {string} setup @param {string} theme */
export function boardPicture(setup, theme, { width = TILE } = {}) {
  const game = new Game(setup);
  game.setLook(theme, true, false);
  const canvas = picture((context) => game.draw(context), width);
  game.free();
  return canvas;
}

/** @param {string} mode @param {string} theme */
export function modePicture(mode, theme) {
  return picture((context) => drawMode(context, mode, theme), TILE);
}

/** @param {string} colour @param {string} theme */
export function snakePicture(colour, theme) {
  return picture((context) => Internal.drawSnake(context, theme, 0, colour), TILE);
}
