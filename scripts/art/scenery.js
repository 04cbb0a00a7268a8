// What surrounds the board. Each scene has a `ground` for the foot of the window and a `sky` for its
// head, and both repeat sideways. The middle stays calm, since the board and its words lie there.
// What is far away is half clear, and so takes the page's colour by day and by night.

import { Picture } from "./picture.js";

export const WIDTH = 480;
export const MIDDLE = WIDTH / 2;
/** The height of a ground, and so the y of the window's foot. */
export const FOOT = 150;

/** Whole numbers from `least` to `most`, the same on every run. @typedef {(least: number, most: number) => number} Roll */
/** @typedef {(ground: Picture, sky: Picture, roll: Roll) => void} Scene */

/** @param {Scene} scene */
export function drawScene(scene) {
  let state = 7;
  /** @type {Roll} */
  const roll = (least, most) => {
    state = (state * 48271) % 2147483647;
    return least + (state % (most - least + 1));
  };
  const [ground, sky] = [new Picture(WIDTH, FOOT), new Picture(WIDTH, 70)];
  scene(ground, sky, roll);
  return { ground, sky };
}

/** Places across the whole width. @param {number} gap */
export function every(gap) {
  return Array.from({ length: Math.ceil(WIDTH / gap) }, (_, place) => place * gap);
}

/** Places to the left and the right of the middle. @param {number[]} distances */
export function bothSides(...distances) {
  return distances.flatMap((distance) => [MIDDLE - distance, MIDDLE + distance]);
}

/** Rolling land. @param {Picture} ground @param {string} colour @param {number} height @param {number} swell @param {number} waves */
export function hills(ground, colour, height, swell, waves) {
  for (const x of every(2)) {
    const angle = (2 * Math.PI * x * waves) / WIDTH;
    const rise = height + swell * (Math.sin(angle + height) + Math.sin(2 * angle) / 3);
    ground.box(colour, x, FOOT - Math.round(rise), 2, FOOT);
  }
}

/** @param {Picture} sky @param {string} colour @param {number} x @param {number} y @param {number} size */
export function cloud(sky, colour, x, y, size) {
  sky.oval(colour, x, y, size * 2.4, size / 2);
  sky.oval(colour, x - size / 2, y - size / 2, size, size * 0.8);
  sky.oval(colour, x + size, y - size / 3, size * 0.8, size / 2);
}

/** @param {Picture} picture @param {string} colour @param {number} x @param {number} top @param {number} height @param {number} slope */
export function peak(picture, colour, x, top, height, slope = 1) {
  for (let row = 0; row < height; row++) {
    const half = Math.round((row + 1) * slope);
    picture.box(colour, x - half, top + row, 2 * half);
  }
}

/** Specks that drift over any scene. The page gives them their colour. */
export function drawMotes() {
  const picture = new Picture(120, 120);
  for (let mote = 1; mote < 10; mote++) {
    picture.box(mote % 3 ? "#ffffff80" : "#ffffff", (mote * mote * 17) % 120, mote * 13);
  }
  return picture;
}
