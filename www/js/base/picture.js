// A small canvas, for the game to draw a picture on.

import { make } from "./dom.js";

/**
 * @param {(context: CanvasRenderingContext2D) => void} draw
 * @param {number} width In CSS pixels, as is the height.
 */
export function picture(draw, width, height = width) {
  // Never under twice the size, or a board's small cells lose their shapes.
  const ratio = Math.max(devicePixelRatio, 2);
  const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
  const canvas = make("canvas", { className: "picture", ...pixels });
  canvas.style.width = `${width}px`;
  canvas.setAttribute("aria-hidden", "true");
  draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  return canvas;
}
