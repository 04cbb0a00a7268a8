// The menus' small pictures, drawn by the game itself.

import { drawMode, Game } from "../../snake.js";
import { make } from "../base/dom.js";

/** @param {(context: CanvasRenderingContext2D) => void} draw @param {number} width In CSS pixels. */
function picture(draw, width) {
  // Never under twice the size, or a board's small cells lose their shapes.
  const pixels = Math.round(width * Math.max(devicePixelRatio, 2));
  const canvas = make("canvas", { className: "picture", width: pixels, height: pixels });
  canvas.style.width = `${width}px`;
  canvas.setAttribute("aria-hidden", "true");
  draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  return canvas;
}

/**
 * @param {string} setup @param {string} theme
 * @param {{ pose?: (game: Game) => void, width?: number }} options
 */
export function boardPicture(setup, theme, { pose, width = 56 } = {}) {
  const game = new Game(setup);
  game.setLook(theme, true, false);
  pose?.(game);
  const canvas = picture((context) => game.draw(context), width);
  game.free();
  return canvas;
}

/** @param {string} mode @param {string} theme */
export function modePicture(mode, theme) {
  return picture((context) => drawMode(context, mode, theme), 56);
}
