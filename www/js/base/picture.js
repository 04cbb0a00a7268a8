// A small square canvas, for the game to draw a picture on.

import { make } from "./dom.js";

/** @param {(context: CanvasRenderingContext2D) => void} draw @param {number} width In CSS pixels. */
export function picture(draw, width) {
  // Never under twice the size, or a board's small cells lose their shapes.
  const pixels = Math.round(width * Math.max(devicePixelRatio, 2));
  const canvas = make("canvas", { className: "picture", width: pixels, height: pixels });
  canvas.style.width = `${width}px`;
  canvas.setAttribute("aria-hidden", "true");
  draw(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
  return canvas;
}
