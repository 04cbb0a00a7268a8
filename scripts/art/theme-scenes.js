// The scenery of the themes, which stands in for any world's.

import { bothSides, every, FOOT, hills, MIDDLE, peak, WIDTH } from "./scenery.js";

/** @import { Picture } from "./picture.js" */
/** @import { Scene } from "./scenery.js" */

/** @type {Scene} */
function neon(ground, sky, roll) {
  const horizon = FOOT - 36;
  for (const x of bothSides(104, 148, 196, 236)) {
    const height = roll(22, 48);
    peak(ground, "#27c9e0", x, horizon - height, height);
    peak(ground, "#1d0d3d", x, horizon - height + 1, height - 1);
  }
  for (let row = 0; row < 36; row++) {
    const isLine = [0, 3, 8, 16, 28].includes(row);
    ground.box(isLine ? "#ff4fd860" : "#ff4fd812", 0, horizon + row, WIDTH);
    for (let line = -20; line <= 20; line++) {
      const across = line * (12 + row * 0.7);
      if (Math.abs(across) < MIDDLE) {
        ground.box("#ff4fd860", MIDDLE + across, horizon + row, 1 + Math.abs(line) * 0.5);
      }
    }
  }
  for (const x of every(9).filter((x) => Math.abs(x - MIDDLE) > 60)) {
    sky.box(roll(0, 1) ? "#27c9e0a0" : "#ff4fd8a0", x, roll(1, 68));
  }
}

/** @type {Scene} */
function arcade(ground, sky, roll) {
  for (const x of every(8)) {
    for (const row of [0, 1, 2]) {
      ground.box((x / 8 + row) % 2 ? "#ffd9b01c" : "#00000040", x, FOOT - 12 + row * 4, 8, 4);
    }
  }
  for (const [place, x] of bothSides(140, 178, 216).entries()) {
    const paint = ["#2f5f9e", "#2f7d5a", "#9e6a24", "#7a3f8f"][place % 4];
    ground.box(paint, x - 15, FOOT - 74, 30, 66);
    ground.box("#e8cf8a", x - 12, FOOT - 71, 24, 7);
    ground.box("#0c0a12", x - 12, FOOT - 61, 24, 20);
    ground.stamp(
      "ggg..r ..g... ..ggg.",
      { g: "#5ccf52", r: "#f0503f" },
      x - roll(2, 9),
      FOOT - 55,
      2,
    );
    ground.box("#00000050", x - 15, FOOT - 31, 30, 2);
    ground.box("#4d5566", x - 17, FOOT - 37, 34, 6);
    ground.box("#7d879c", x - 17, FOOT - 37, 34, 2);
    ground.stamp(
      "rr....... rr....... .s...y.yy",
      { r: "#e2572b", y: "#ffe27a", s: "#aab2b8" },
      x - 6,
      FOOT - 39,
    );
    ground.box("#1c1620", x - 5, FOOT - 25, 10, 12);
    ground.stamp("rr..rr rr..rr", { r: "#e2572b" }, x - 3, FOOT - 22);
    ground.stamp(".xxx..xxx.x.x .x.x..x.x.... xx.xxxx.xx...", { x: paint }, x - 7, FOOT - 69);
  }
  for (const x of every(12).filter((x) => Math.abs(x - MIDDLE) > 100)) {
    sky.box("#6e1c22", x - 6, 0, 12, 8);
    sky.oval(x % 24 ? "#ffd766" : "#b9772a", x, 4, 2);
  }
}

/** @param {Picture} ground @param {number} x Its left side. @param {number} foot */
function oldPhone(ground, x, foot) {
  const top = foot - 66;
  ground.box("#161c28", x + 22, top - 9, 4, 9);
  ground.box("#4c5f80", x + 2, top, 28, 66);
  ground.box("#4c5f80", x, top + 2, 32, 62);
  ground.box("#6f84a8", x + 1, top + 3, 2, 60);
  ground.box("#161c28", x + 12, top + 4, 8);
  ground.box("#161c28", x + 4, top + 8, 24, 21);
  ground.box("#a9c48a", x + 6, top + 10, 20, 17);
  ground.stamp("xxxx...x ...x.... ...x.... ...xxxx.", { x: "#2c3a20" }, x + 8, top + 14, 2);
  ground.box("#b9c4d4", x + 10, top + 32, 12, 3);
  for (let key = 0; key < 12; key++) {
    ground.box("#b9c4d4", x + 5 + (key % 3) * 8, top + 39 + Math.floor(key / 3) * 6, 6, 4);
  }
}

/** A desk, from the days of the first phones that had the game. @type {Scene} */
function pocket(ground, sky, roll) {
  const desk = FOOT - 12;
  for (const x of every(12)) {
    ground.box("#a9bddb0c", x, 40 + (x % 24), 6, FOOT);
  }
  ground.box("#5a4330", 0, desk, WIDTH, 12);
  ground.box("#85664a", 0, desk, WIDTH, 3);
  for (const x of every(20)) {
    ground.box("#4a3626", x, desk + roll(5, 10), roll(6, 16));
  }
  oldPhone(ground, MIDDLE - 152, desk);
  for (const x of [MIDDLE + 112, MIDDLE - 222]) {
    for (const [place, cover] of ["#8a4444", "#3f7068", "#a8843c"].entries()) {
      const [left, top] = [x + roll(-3, 3), desk - 8 * (place + 1)];
      ground.box(cover, left, top, 42, 8);
      ground.box("#d9d2bd", left + 4, top + 2, 38, 4);
    }
  }
  const apple = "....bll.. ..ggbgg.. .gwggggd. .gwggggd. .ggggggd. .gggggdd. ..dd.dd..";
  const greens = { g: "#5cb84a", d: "#3c8a38", w: "#b4e69a", b: "#6b4526", l: "#3c8a38" };
  ground.stamp(apple, greens, MIDDLE + 124, desk - 38, 2);
  const mug = ".s..s... s..s.... .s..s... ........ wwwwwd.. wwwwwddd rrrrrd.d wwwwwddd wwwwwd..";
  for (const x of [MIDDLE - 104, MIDDLE + 190]) {
    ground.stamp(
      mug,
      { w: "#c9d2de", d: "#8f9cb0", r: "#b5524a", s: "#ffffff30" },
      x,
      desk - 18,
      2,
    );
  }

  for (const x of every(12).filter((x) => Math.abs(x - MIDDLE) > 96)) {
    const sag = Math.round(4 * Math.sin((Math.PI * (x % 72)) / 72));
    const flag = ["#b5524a", "#c9a548", "#4f9488"][(x / 12) % 3];
    sky.box("#8f9cb0", x - 6, 3 + sag, 12);
    sky.stamp(
      "xxxxxxx xxxxxxx .xxxxx. .xxxxx. ..xxx.. ..xxx.. ...x...",
      { x: flag },
      x - 3,
      4 + sag,
    );
  }
}

/** A bamboo grove, with the bowls of stones that go with the board. @type {Scene} */
function go(ground, sky, roll) {
  hills(ground, "#6fd3dc14", 58, 14, 3);
  hills(ground, "#6fd3dc22", 30, 8, 5);
  for (const x of bothSides(136, 147, 160, 176, 198, 212, 232)) {
    const top = roll(22, 66);
    ground.box("#2f7a52", x, top, 4, FOOT);
    ground.box("#4c9c62", x, top, 1, FOOT);
    for (let y = top; y < FOOT; y += roll(13, 18)) {
      ground.box("#1d5540", x - 1, y, 6);
      if (y < FOOT - 50) {
        const [left, right] = ["xxx..... .xxxx... ...xxxxx", ".....xxx ...xxxx. xxxxx..."];
        const isLeft = roll(0, 1) === 0;
        ground.stamp(isLeft ? left : right, { x: "#4c9c62" }, isLeft ? x - 8 : x + 4, y - 3);
      }
    }
  }
  ground.box("#4a3a28", 0, FOOT - 9, WIDTH, 9);
  for (const x of every(30)) {
    ground.box("#8a6c44", x, FOOT - 9, 29, 3);
    ground.box("#6b5335", x + 15, FOOT - 5, 29, 5);
  }
  const bowl = `....sh.sh.... ..shssshssh.. .lllllllllll. lwwwwwwwwwwwd lwwwwwwwwwwwd
    .wwwwwwwwwdd. ..ddddddddd..`;
  const wood = { l: "#c99a5a", w: "#a06f38", d: "#744c26" };
  ground.stamp(bowl, { ...wood, s: "#14181c", h: "#4a545e" }, MIDDLE - 122, FOOT - 23, 2);
  ground.stamp(bowl, { ...wood, s: "#c4c8c4", h: "#f3f1e6" }, MIDDLE + 96, FOOT - 23, 2);

  for (const x of every(4).filter((x) => Math.abs(x - MIDDLE) > 104)) {
    const y = Math.round(7 + 4 * Math.sin((x * Math.PI) / 40));
    const petals = { p: roll(0, 1) ? "#d98aa8" : "#efbdd0", y: "#fff0c0" };
    sky.box("#4a3428", x, y, 4, 2);
    sky.stamp(".p. pyp .p.", petals, x, y + roll(-6, 7));
  }
}

export const THEME_SCENES = { neon, arcade, pocket, go };
