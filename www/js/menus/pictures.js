// The menus' small pictures, drawn by the game itself.

import { drawMode, Game, Internal } from "../../snake.js";
import { picture } from "../base/picture.js";
import { themeFor } from "../views/board.js";

/** The width of the picture on a tile, in CSS pixels. */
const TILE = 38;
const STEPS_SHOWN = 32;
/** As a solution spells them. @type {Record<string, import("../../snake.js").Direction>} */
export const DIRECTION_OF_LETTER = { U: "up", D: "down", L: "left", R: "right" };

/** @param {string} setup @param {string} theme */
export function boardPicture(setup, theme, width = TILE) {
  const game = new Game(setup);
  game.setLook(theme, true, false);
  const canvas = picture((context) => game.draw(context), width);
  game.free();
  return canvas;
}

/**
 * A game as it stands, without the padding round its map, in a picture of any shape.
 * @param {Game} game @param {number} width
 */
function gamePicture(game, width, height = width) {
  const theme = themeFor("classic");
  return picture((context) => Internal.drawScene(context, theme, game), width, height);
}

/** @param {string} text A level's. @param {number} width */
export function levelPicture(text, width, height = width) {
  const game = Game.fromLevel(text);
  const canvas = gamePicture(game, width, height);
  game.free();
  return canvas;
}

/**
 * A level in real time is shown a few steps in, once the snake has unrolled. A puzzle gives nothing away.
 * @param {string} text A campaign level's. @param {number} width
 */
export function campaignPicture(text, width) {
  const game = Game.fromLevel(text);
  const solution = game.status().puzzle ? "" : (text.match(/^solution: (\w+)/m)?.[1] ?? "");
  // Most of a short level's apples must still be there.
  for (const letter of solution.slice(0, Math.min(STEPS_SHOWN, solution.length / 3))) {
    game.turn(DIRECTION_OF_LETTER[letter]);
    game.step();
  }
  const canvas = gamePicture(game, width);
  game.free();
  return canvas;
}

/** @param {string} mode @param {string} theme */
export function modePicture(mode, theme) {
  return picture((context) => drawMode(context, mode, theme), TILE);
}

/** @param {string} outfit @param {string} theme */
export function snakePicture(outfit, theme, width = TILE) {
  return picture((context) => Internal.drawSnake(context, `${theme} 0:${outfit}`, 0), width);
}
