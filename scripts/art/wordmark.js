// The game's name, whose S is the snake, and the S alone for the icon.

import { Picture } from "./picture.js";

const INKS = {
  k: "#08201a",
  d: "#2c8f45",
  g: "#5ccf52",
  l: "#c4f58a",
  w: "#fffbea",
  r: "#f0503f",
  m: "#b52f2a",
  b: "#a06a36",
};

/** The line of the snake's back, from the neck to the tip of the tail. */
const SPINE = [
  [21, 9],
  [11, 9],
  [8, 10],
  [7, 13],
  [8, 16],
  [11, 18],
  [18, 18],
  [21, 20],
  [22, 23],
  [21, 26],
  [18, 28],
  [9, 28],
  [5, 27],
  [3, 24],
];

const FACE = `
  .kkkk.kkkk.......
  kwwwwkwwwwk......
  kwwkwkwwkwk......
  kwwkwkwwkwk......
  .wwwwdwwww.......
  .dddd.dddd.......
  ..........kgk..r.
  ...........gkrr..
  ...k....kkkkk..r.
  ....kkkk.........`;

const LETTERS = `
  xx...xx. ..xxx... xx...xx. xxxxxx
  xxx..xx. .xxxxx.. xx..xxx. xxxxxx
  xxxx.xx. xxx.xxx. xx.xxx.. xx....
  xxxxxxx. xx...xx. xxxxx... xxxxx.
  xx.xxxx. xxxxxxx. xxxxx... xxxxx.
  xx..xxx. xxxxxxx. xx.xxx.. xx....
  xx...xx. xx...xx. xx..xxx. xxxxxx
  xx...xx. xx...xx. xx...xx. xxxxxx`.replaceAll(/(?<=\S) (?=\S)/g, "");

const APPLE = `
  .....kkk.
  ....kggk.
  .kkkbkkk.
  krrrbrrrk
  krwrrrrrk
  krrrrrrmk
  krrrrrrmk
  .krrrmmk.
  ..kkkkk..`;

/** @param {Picture} picture @param {number} x @param {number} y */
function drawSnake(picture, x, y) {
  const points = SPINE.slice(1).flatMap(([toX, toY], place) => {
    const [fromX, fromY] = SPINE[place];
    const steps = Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
    return Array.from({ length: steps }, (_, step) => [
      x + fromX + ((toX - fromX) * step) / steps,
      y + fromY + ((toY - fromY) * step) / steps,
    ]);
  });
  /** @param {string} ink @param {number} grow @param {number} drop */
  const coat = (ink, grow, drop) => {
    for (const [place, [across, down]] of points.entries()) {
      const radius = Math.min(3, 1 + (points.length - place) / 6);
      picture.oval(ink, across, down + drop, radius + grow);
    }
    picture.oval(ink, x + 22, y + 8 + drop, 6 + grow, 4 + grow);
  };
  coat(INKS.k, 1, 2);
  coat(INKS.k, 1, 0);
  coat(INKS.d, 0, 1);
  coat(INKS.g, 0, 0);
  for (const [across, down] of points.slice(7, -5).filter((_, place) => place % 5 === 0)) {
    picture.box(INKS.l, across - 1, down - 1, 2, 2);
  }
  picture.stamp(FACE, INKS, x + 16, y + 1);
}

export function drawWordmark() {
  const picture = new Picture(92, 34);
  const [left, top] = [30, 15];
  // The dark edge keeps the letters readable on any colour, such as a system's own white.
  for (const across of [-1, 1]) {
    for (const down of [-1, 1, 3]) {
      picture.stamp(LETTERS, { x: INKS.k }, left + across, top + down, 2);
    }
  }
  picture.stamp(LETTERS, { x: "#d9ac54" }, left, top + 1, 2);
  picture.stamp(LETTERS, { x: "#fff6dc" }, left, top, 2);
  picture.stamp(APPLE, INKS, 38, 6);
  drawSnake(picture, 0, 0);
  return picture;
}

/** The S on a lawn. @param {number} size 36 or more: an installed icon needs a margin that may be cut off. */
export function drawIcon(size) {
  const picture = new Picture(size, size);
  picture.box("#17472f", 0, 0, size, size);
  picture.oval("#24623f", size / 2, size / 2, 20);
  drawSnake(picture, size / 2 - 16, size / 2 - 18);
  return picture;
}
