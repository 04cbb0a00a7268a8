// A small picture to paint on pixel by pixel, which saves itself as a PNG with a palette.

import assert from "node:assert";
import { writeFileSync } from "node:fs";
import { crc32, deflateSync } from "node:zlib";

/** `#rrggbb`, or `#rrggbbaa` to let the page show through. @typedef {string} Colour */

const CLEAR = "#00000000";

export class Picture {
  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.width = width;
    this.height = height;
    /** @type {Colour[][]} */
    this.rows = Array.from({ length: height }, () => Array(width).fill(CLEAR));
  }

  /**
   * What passes one side comes in at the other, so a picture repeats without a seam.
   * @param {Colour} colour @param {number} x @param {number} y
   */
  box(colour, x, y, width = 1, height = 1) {
    const [left, top] = [Math.round(x), Math.round(y)];
    for (const row of this.rows.slice(Math.max(top, 0), Math.max(top + Math.round(height), 0))) {
      for (let column = left; column < left + width; column++) {
        row[(column + this.width) % this.width] = colour;
      }
    }
  }

  /** @param {Colour} colour @param {number} x @param {number} y The centre. @param {number} across @param {number} down Its radii. */
  oval(colour, x, y, across, down = across) {
    for (let row = -Math.round(down); row < down; row++) {
      const half = Math.round(across * Math.sqrt(Math.max(1 - ((row + 0.5) / down) ** 2, 0)));
      this.box(colour, x - half, y + row, 2 * half);
    }
  }

  /**
   * @param {string} art Rows of letters, one for each pixel.
   * @param {Record<string, Colour>} inks A letter that has none is left clear.
   * @param {number} x @param {number} y
   */
  stamp(art, inks, x, y, scale = 1) {
    for (const [down, row] of art.trim().split(/\s+/).entries()) {
      for (const [across, letter] of [...row].entries()) {
        if (inks[letter]) {
          this.box(inks[letter], x + across * scale, y + down * scale, scale, scale);
        }
      }
    }
  }

  /** @param {number} times */
  scaled(times) {
    const larger = new Picture(this.width * times, this.height * times);
    larger.rows = larger.rows.map((row, y) =>
      row.map((_, x) => this.rows[Math.floor(y / times)][Math.floor(x / times)]),
    );
    return larger;
  }

  /** One path for each colour, with a stroke for each run of pixels. @param {string} path @param {string} title */
  saveAsSvg(path, title) {
    const paths = [...new Set(this.rows.flat())].map((colour) => {
      const runs = this.rows.flatMap((row, y) => {
        const marks = row.map((each) => (each === colour ? "x" : ".")).join("");
        return [...marks.matchAll(/x+/g)].map((run) => `M${run.index} ${y}h${run[0].length}`);
      });
      return `  <path stroke="${colour}" d="${runs.join("")}"/>\n`;
    });
    const frame = `viewBox="0 -.5 ${this.width} ${this.height}" shape-rendering="crispEdges"`;
    const head = `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>\n  <title>${title}</title>\n`;
    writeFileSync(path, `${head}${paths.join("")}</svg>\n`);
  }

  /** @param {string} path */
  save(path) {
    writeFileSync(path, this.png());
  }

  png() {
    const palette = [...new Set(this.rows.flat())];
    assert(palette.length <= 256, "a palette holds 256 colours");
    const inks = palette.map((colour) => Buffer.from(colour.slice(1).padEnd(8, "f"), "hex"));
    const lines = this.rows.flatMap((row) => [0, ...row.map((each) => palette.indexOf(each))]);
    const [bitsPerPixel, withPalette] = [8, 3];
    const form = Buffer.from([bitsPerPixel, withPalette, 0, 0, 0]);
    const parts = [
      Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
      chunk("IHDR", Buffer.concat([word(this.width), word(this.height), form])),
      chunk("PLTE", Buffer.concat(inks.map((ink) => ink.subarray(0, 3)))),
      chunk("tRNS", Buffer.from(inks.map((ink) => ink[3]))),
      chunk("IDAT", deflateSync(Buffer.from(lines), { level: 9 })),
      chunk("IEND", Buffer.alloc(0)),
    ];
    return Buffer.concat(parts);
  }
}

/** @param {number} number */
function word(number) {
  return Buffer.from(number.toString(16).padStart(8, "0"), "hex");
}

/** @param {string} name @param {Buffer} data */
function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}
