// The scenery of each world.

import { bothSides, cloud, every, FOOT, hills, MIDDLE, peak, WIDTH } from "./scenery.js";

/** @import { Picture } from "./picture.js" */
/** @import { Roll, Scene } from "./scenery.js" */

const FLAME = "..r.. .rr.. .ror. rooor royor royyr .ryr.";
const FIRE = { r: "#e2572b", o: "#f79a2e", y: "#ffe27a" };

/** A clump of leaves, lit from the upper left. @param {Picture} picture @param {string[]} greens From dark to light. @param {number} x @param {number} y @param {number} size */
function leaves(picture, [dark, middle, light], x, y, size) {
  picture.oval(dark, x, y, size, size * 0.85);
  picture.oval(middle, x - 1, y - 2, size - 1, size * 0.85 - 2);
  picture.oval(light, x - size / 4, y - size / 2.4, size / 2, size / 4);
  picture.stamp("x.x .x.", { x: dark }, x + size / 4, y);
  picture.stamp("x.x .x.", { x: light }, x - size / 1.6, y);
}

/** @param {Picture} ground @param {Roll} roll @param {number} x @param {number} y The middle of its crown. */
function appleTree(ground, roll, x, y) {
  ground.box("#4a2f1b", x - 4, y, 8, FOOT);
  ground.box("#6b4526", x - 4, y, 4, FOOT);
  for (let knot = y + 24; knot < FOOT; knot += 7) {
    ground.box("#3a2415", x + roll(-3, 2), knot, 1, 4);
  }
  const clumps = [0, -17, -14, -9, 14, -8, -22, 4, 22, 5, 0, -2, -11, 12, 11, 13];
  for (let at = 0; at < clumps.length; at += 2) {
    leaves(ground, ["#1a5a32", "#287a3c", "#3f9a48"], x + clumps[at], y + clumps[at + 1], 13);
  }
  for (let at = 0; at < clumps.length; at += 2) {
    const [across, down] = [x + clumps[at] + roll(-5, 3), y + clumps[at + 1] + roll(-3, 3)];
    ground.stamp(".rr. wrrr rrrd .dd.", { r: "#d9483a", d: "#a32f2a", w: "#f7a08a" }, across, down);
  }
}

/** @type {Scene} */
function garden(ground, sky, roll) {
  for (const [colour, height] of /** @type {const} */ ([
    ["#7fe0a012", 72],
    ["#7fe0a026", 46],
  ])) {
    for (const x of every(20)) {
      ground.oval(colour, x + roll(-4, 4), FOOT - height + roll(0, 16), roll(12, 17));
    }
    ground.box(colour, 0, FOOT - height + 14, WIDTH, FOOT);
  }
  for (const x of every(6).filter((x) => Math.abs(x + 2 - MIDDLE) > 66)) {
    ground.box("#6f8a68", x, FOOT - 28, 6, 2);
    ground.stamp(`.xx. ${"xxxs ".repeat(20)}`, { x: "#a9b88f", s: "#849a76" }, x, FOOT - 33);
  }
  appleTree(ground, roll, MIDDLE - 152, FOOT - 82);
  appleTree(ground, roll, MIDDLE + 156, FOOT - 70);
  appleTree(ground, roll, 8, FOOT - 62);
  for (const x of every(15)) {
    leaves(ground, ["#123d27", "#1a5531", "#246b39"], x, FOOT - roll(9, 17), roll(9, 12));
  }
  hills(ground, "#2b7539", 8, 1.5, 5);
  hills(ground, "#1f5e30", 5, 1.5, 7);
  for (const x of every(12)) {
    const petal = ["#f4a3c0", "#ffd766", "#f3eedb", "#a9c2ff"][roll(0, 3)];
    const inks = { p: petal, y: "#e08a1a", g: "#4aa84e" };
    const plant = roll(0, 2) ? ".p. pyp .p. .g. gg. .g." : "..g.. g.g.g .ggg.";
    ground.stamp(plant, inks, x + roll(0, 7), FOOT - roll(7, 14));
  }

  for (const x of every(12).filter((x) => Math.abs(x - MIDDLE) > 80)) {
    const depth = Math.min((Math.abs(x - MIDDLE) - 96) / 7, 9);
    sky.oval("#00140a38", x + 5, depth + roll(0, 6), 12);
  }
  for (const x of every(12).filter((x) => Math.abs(x - MIDDLE) > 92)) {
    const depth = Math.min((Math.abs(x - MIDDLE) - 120) / 7, 6) + roll(-2, 2);
    if (x % 36 === 0) {
      sky.stamp(".g. lg. .g. .gl ".repeat(roll(4, 7)), { g: "#1f6636", l: "#358a44" }, x, depth);
    }
    leaves(sky, ["#14482a", "#1d6234", "#2a7a3e"], x, depth, 11);
  }
}

/** @param {Picture} ground @param {number} x @param {number} y */
function barrel(ground, x, y) {
  ground.oval("#23201f", x, y, 13);
  ground.oval("#666a70", x, y, 12);
  ground.oval("#4a2e1a", x, y, 10);
  ground.oval("#774c28", x, y + 1, 9);
  for (const across of [-5, 0, 4]) {
    ground.box("#5a381e", x + across, y - 7, 1, 16);
  }
  ground.stamp("xxx .x. .x.", { x: "#d0a040" }, x - 1, y + 2);
}

/** @type {Scene} */
function cellar(ground, sky, roll) {
  for (let row = 0; row < 24; row++) {
    for (const x of every(16).filter(() => roll(0, 26) < row + 3)) {
      ground.box(roll(0, 3) ? "#d9b48f0e" : "#d9b48f1c", x + (row % 2) * 8, row * 6, 15, 5);
    }
  }
  for (const x of bothSides(146, 226)) {
    ground.oval("#ff9a2e14", x, FOOT - 92, 24);
    ground.oval("#ffa53e2a", x, FOOT - 92, 14);
    ground.stamp(FLAME, FIRE, x - 5, FOOT - 102, 2);
    ground.box("#6b4526", x - 1, FOOT - 88, 3, 14);
    ground.box("#666a70", x - 4, FOOT - 88, 9, 2);
  }
  for (const x of [-186, -160, -134, -108, 200, 226]) {
    barrel(ground, MIDDLE + x, FOOT - 21);
  }
  for (const x of [-173, -147, 213]) {
    barrel(ground, MIDDLE + x, FOOT - 43);
  }
  ground.box("#1c1512", MIDDLE + 116, FOOT - 58, 60, 50);
  for (const y of [FOOT - 60, FOOT - 43, FOOT - 26]) {
    ground.box("#6b4526", MIDDLE + 114, y, 64, 3);
    for (let x = MIDDLE + 120; x < MIDDLE + 170; x += roll(6, 10)) {
      const glass = ["#3f7a48", "#8a3a3a", "#b98a34", "#44648f"][roll(0, 3)];
      const inks = { g: glass, c: "#b8925a", w: "#d8cba8" };
      ground.stamp(".c. .g. .g. ggg ggg www www ggg ggg", inks, x, y + 8);
    }
  }
  for (const x of [MIDDLE + 114, MIDDLE + 175]) {
    ground.box("#553519", x, FOOT - 60, 3, 52);
  }
  ground.box("#1c1917", 0, FOOT - 9, WIDTH, 9);
  for (const x of every(20)) {
    ground.box("#4a4744", x, FOOT - 8, 19, 3);
    ground.box("#383533", x + 10, FOOT - 4, 19, 4);
  }
  const mouse = { x: "#a39a94", p: "#e0a0a0", k: "#1c1917" };
  ground.stamp("......p.. p..xxxxx. p.xxxxxkx .pxxxxxxp", mouse, MIDDLE + 92, FOOT - 12);

  for (const x of bothSides(112, 186)) {
    sky.stamp(".x. x.x x.x .x. ".repeat(roll(4, 8)), { x: "#5a5c60" }, x, 5);
  }
  for (const x of every(1).filter((x) => Math.abs(x - MIDDLE) > 100)) {
    sky.box("#3d2817", x, 0, 1, 6);
    sky.box("#54371e", x, 0, 1, x % 40 ? 4 : 0);
  }
}

/** @type {Scene} */
function rooftops(ground, sky, roll) {
  for (const x of every(16)) {
    ground.box("#9aa2ff16", x, FOOT - roll(48, 92), roll(12, 18), FOOT);
  }
  for (const x of every(24)) {
    const isCalm = Math.abs(x + 10 - MIDDLE) < 70;
    const top = FOOT - (isCalm ? roll(26, 38) : roll(40, 72));
    ground.box("#14153a", x, top, 21, FOOT);
    ground.box("#14153a", x + roll(2, 16), top - roll(3, 9), roll(1, 3), 9);
    for (let y = top + 4; y < FOOT; y += 7) {
      for (const across of [3, 9, 15]) {
        ground.box(isCalm || roll(0, 2) ? "#262a5e" : "#d9ae55", x + across, y, 3, 3);
      }
    }
  }
  for (const x of every(60)) {
    const top = FOOT - (Math.abs(x - MIDDLE) < 70 ? 12 : roll(20, 30));
    ground.box("#5e3038", x + 10, top - 9, 7, 12);
    ground.box("#8a7a80", x + 9, top - 10, 9, 2);
    for (let row = 0; top + row < FOOT; row++) {
      const half = 20 + Math.min(row, 9);
      ground.box(row % 4 === 3 ? "#47263a" : "#6e3844", x - half, top + row, 2 * half);
      ground.box("#47263a", x - 20 + ((row >> 2) % 2) * 4 + roll(0, 4) * 8, top + row);
    }
    ground.box("#96525a", x - 20, top, 40);
    if (x === MIDDLE - 120) {
      const cat = "x...x.... xxxxx.... xyxyx.... xxxxx...x .xxx....x .xxxx...x xxxxxx.x. xxxxxxx..";
      ground.stamp(cat, { x: "#c9c6dd", y: "#14153a" }, x - 12, top - 8);
    }
  }

  for (const x of every(7).filter((x) => Math.abs(x - MIDDLE) > 60)) {
    sky.stamp(roll(0, 7) ? "x" : ".x. xxx .x.", { x: "#dfe2ff90" }, x, roll(1, 66));
  }
  sky.oval("#dfe2ff14", MIDDLE + 112, 28, 17);
  sky.oval("#f3ecc8", MIDDLE + 112, 28, 11);
  sky.stamp("..xx... ..xx... ......x x...... ...xx..", { x: "#d6cda4" }, MIDDLE + 105, 22, 2);
  cloud(sky, "#9aa2ff24", MIDDLE - 140, 26, 10);
}

/** @type {Scene} */
function temple(ground, sky, roll) {
  for (const [x, height] of [
    [-104, 92],
    [96, 74],
    [204, 96],
  ]) {
    peak(ground, "#f0a8502a", MIDDLE + x, FOOT - height, height);
    for (let row = 0; row < height; row++) {
      ground.box("#f0a85014", MIDDLE + x + row / 4, FOOT - height + row, row * 0.75 + 1);
    }
  }
  hills(ground, "#6e421c", 26, 5, 3);
  hills(ground, "#855424", 14, 3, 4);
  for (const x of bothSides(150, 196)) {
    const top = FOOT - (Math.abs(x - MIDDLE) < 160 ? 112 : roll(50, 80));
    ground.box("#a87434", x - 8, top, 16, FOOT);
    ground.box("#c48f45", x - 8, top, 5, FOOT);
    ground.box("#80542a", x + 5, top, 3, FOOT);
    for (let y = top + 14; y < FOOT - 24; y += 20) {
      ground.stamp("xxxxx x.... x.xxx x...x xxxxx", { x: "#6b4420" }, x - 2, y);
      ground.box("#2f7d74", x - 8, y + 11, 16, 2);
    }
    for (const y of [top, FOOT - 14]) {
      ground.box("#80542a", x - 11, y, 22, 7);
      ground.box("#c48f45", x - 11, y, 22, 5);
    }
    ground.stamp(FLAME, FIRE, x - 5, top - 14, 2);
  }
  ground.box("#5a3719", 0, FOOT - 8, WIDTH, 8);
  for (const x of every(16)) {
    ground.box("#a87434", x, FOOT - 8, 15, 3);
    ground.box("#8d5f2b", x + 8, FOOT - 4, 15, 4);
  }
  for (const x of bothSides(92, 124, 226)) {
    const cactus = "...gd... ...gd.gd gd.gd.gd gd.gdggd gdggd... ...gd... ...gd... ...gd...";
    ground.stamp(cactus, { g: "#4f8a48", d: "#35673a" }, x + roll(-8, 0), FOOT - 16);
  }

  for (const x of every(8).filter((x) => Math.abs(x + 4 - MIDDLE) > 100)) {
    sky.box("#70471f", x, 0, 8, 9);
    sky.stamp("xxxxxx.. x....x.. x.xx.x.. x.x..x.. x.xxxxxx", { x: "#a87434" }, x, 2);
    sky.box("#2f7d74", x, 9, 8);
  }
}

/** @type {Scene} */
function cliffs(ground, sky, roll) {
  hills(ground, "#8fd0ff1c", 44, 12, 4);
  ground.box("#14608f", 0, FOOT - 30, WIDTH, 30);
  ground.box("#11547f", 0, FOOT - 16, WIDTH, 16);
  for (const x of every(6)) {
    ground.box("#3585b5", x, FOOT - roll(2, 29), roll(3, 8));
  }
  /** @param {number} x @param {number} width @param {number} height */
  const rock = (x, width, height) => {
    const top = FOOT - height;
    ground.box("#54391f", x, top, width, height);
    ground.box("#73502e", x, top, width - 4, height);
    for (let speck = 0; speck < (width * height) / 70; speck++) {
      const colour = speck % 3 ? "#5c3f24" : "#8d683e";
      ground.box(colour, x + roll(0, width - 7), top + roll(6, height), roll(2, 5));
    }
    for (let across = -1; across <= width; across += 2) {
      ground.box("#2f7d3c", x + across, top, 2, roll(4, 6));
    }
    ground.box("#56ad4c", x - 1, top, width + 2, 2);
  };
  rock(MIDDLE + 176, 132, 78);
  rock(MIDDLE - 180, 48, 62);
  rock(MIDDLE + 130, 52, 48);
  rock(MIDDLE - 140, 34, 26);
  rock(MIDDLE + 104, 30, 18);
  const lighthouse = `...rr... ..rrrr.. .rrrrrr. ..yyyy.. ..yyyy.. kkkkkkkk
    ${".wwwwws. .wwwwws. .wwkkws. .rrrrrd. .rrrrrd. ".repeat(2)} wwwwwwws wwwkkwws wwwkkwws`;
  const inks = { r: "#c9483c", d: "#96322d", w: "#e6e4d8", s: "#aab2b8", y: "#ffe27a" };
  ground.oval("#ffe27a20", MIDDLE + 152, FOOT - 78, 13);
  ground.stamp(lighthouse, { ...inks, k: "#39424b" }, MIDDLE + 144, FOOT - 86, 2);
  const boat = "...w.... ...ww... ..wwww.. .wwwwww. ...s.... rrrrrrrr .dddddd.";
  ground.stamp(boat, inks, MIDDLE - 92, FOOT - 24);

  for (const x of bothSides(92, 150, 214)) {
    cloud(sky, "#cfeaff38", x, roll(14, 52), roll(7, 11));
    sky.stamp("xx.xx ..x..", { x: "#e6f4ffc0" }, x + roll(-30, 30), roll(6, 60));
  }
}

export const WORLD_SCENES = { garden, cellar, rooftops, temple, cliffs };
