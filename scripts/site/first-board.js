// Draws a newcomer's first board with the real renderer, for the page to show while the wasm loads.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Picture } from "../art/picture.js";

const PIXELS = 400;

/** As much of an opaque canvas and its context as the renderer uses. */
class Canvas {
  width = PIXELS;
  height = PIXELS;
  canvas = this;
  fillStyle = "";
  rgb = Buffer.alloc(PIXELS * PIXELS * 3);

  getContext() {
    return this;
  }

  /** @param {Canvas} floor */
  drawImage(floor) {
    floor.rgb.copy(this.rgb);
  }

  /** @param {number} left @param {number} top @param {number} width @param {number} height */
  fillRect(left, top, width, height) {
    const ink = Buffer.from(this.fillStyle.slice(1), "hex");
    for (let y = Math.max(top, 0); y < Math.min(top + height, PIXELS); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + width, PIXELS); x++) {
        for (let channel = 0; channel < 3; channel++) {
          const at = (y * PIXELS + x) * 3 + channel;
          this.rgb[at] += Math.round(((ink[channel] - this.rgb[at]) * ink[3]) / 255);
        }
      }
    }
  }

  /** @param {number} x @param {number} y */
  colourAt(x, y) {
    const at = (y * PIXELS + x) * 3;
    return `#${this.rgb.toString("hex", at, at + 3)}`;
  }
}

/** @param {"day" | "night"} light @returns {Promise<Buffer>} A PNG. */
export async function firstBoard(light) {
  // The renderer asks the window for a canvas to keep its floor on.
  Object.assign(globalThis, { Window: Object, document: { createElement: () => new Canvas() } });
  const { Game, initSync } = await import(pathToFileURL("dist/snake.js").href);
  initSync({ module: readFileSync("dist/snake_bg.wasm") });

  // Classic starts the same way whatever its seed.
  const [game, canvas] = [new Game("seed=1"), new Canvas()];
  game.setLook(`classic ${light}`, false, false);
  game.draw(canvas);
  const picture = new Picture(PIXELS, PIXELS);
  picture.rows = picture.rows.map((row, y) => row.map((_, x) => canvas.colourAt(x, y)));
  return picture.png();
}
