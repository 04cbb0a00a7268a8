// Has the built game draw www/preview.png, which chats show beside a link, and docs/screenshot.png.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser, QUIET_CHROMIUM } from "./support/browsers.js";
import { CAMPAIGN, finishLevel, pickLevel } from "./support/campaign.js";
import { Player } from "./support/player.js";
import { PUZZLE_DAY } from "./support/puzzles.js";
import { resize } from "./support/screens.js";
import { ROOT, serve } from "./support/server.js";

const PHONE = [320, 480];

/** In the page: the name, over a duel and two levels under way. */
async function showPreview(levels) {
  const { Game } = await import(new URL("snake.js", location.href));
  const duel = new Game("size=12&apples=3&players=2&seed=2");
  const goesOn = ({ outcome, snakes }) => !outcome && snakes.some(({ score }) => score < 8);
  while (goesOn(duel.state())) {
    for (const player of [0, 1]) {
      duel.turn(duel.suggest(player), player);
    }
    duel.step();
  }
  const [left, right] = levels.map(({ text, keys }) => {
    const game = Game.fromLevel(text);
    for (const key of keys) {
      game.turn(key.replace("Arrow", "").toLowerCase());
    }
    // The last step is shown to its end.
    for (let tenth = 0; tenth < 10; tenth++) {
      game.advance(100);
    }
    return game;
  });
  const place = (node, style) =>
    Object.assign(document.body.appendChild(node).style, { position: "fixed", ...style });
  place(document.querySelector("h1"), {
    left: "370px",
    top: "10px",
    width: "460px",
    height: "170px",
  });
  document.querySelector("main").style.display = "none";
  for (const [game, x, y, size] of [
    [left, 36, 232, 324],
    [duel, 394, 190, 396],
    [right, 824, 232, 324],
  ]) {
    const canvas = Object.assign(document.createElement("canvas"), { width: size, height: size });
    game.setLook("classic", true, false);
    game.draw(canvas.getContext("2d"));
    const frame = {
      border: "8px solid var(--frame)",
      borderRadius: "8px",
      boxSizing: "content-box",
    };
    place(canvas, { left: `${x}px`, top: `${y}px`, boxShadow: "0 8px #0006", ...frame });
  }
}

/** In the page: one wide screenshot over a row of narrow ones. */
async function joinScreens(pngs) {
  const [wide, ...narrow] = await Promise.all(
    pngs.map((bytes) => createImageBitmap(new Blob([Uint8Array.from(bytes)]))),
  );
  const size = { width: wide.width, height: wide.height + narrow[0].height };
  const context = Object.assign(document.createElement("canvas"), size).getContext("2d");
  context.drawImage(wide, 0, 0);
  for (const [place, screen] of narrow.entries()) {
    context.drawImage(screen, place * screen.width, wide.height);
  }
  return context.canvas.toDataURL().split(",")[1];
}

/** A level, and the first part of its solution. */
function partOf(name, share) {
  const level = CAMPAIGN.find((each) => each.name === name);
  return { ...level, keys: level.keys.slice(0, level.keys.length * share) };
}

const site = await serve();
const browser = await chromium.launch({
  executablePath: findBrowser("chromium"),
  args: QUIET_CHROMIUM,
});
const page = await browser.newPage({ reducedMotion: "reduce" });
const player = await Player.at(page, site.url, PUZZLE_DAY);
const puzzles = [partOf("The vault", 0.3), partOf("The pyramid", 0.3), partOf("The gorge", 0.4)];
// Soft shading would make the files several times as large.
await page.addInitScript(() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    #scenery { background: none }
    #scenery::before { mask: none; @media (width < 30em) { opacity: 0.3 } }
  `);
  document.adoptedStyleSheets = [sheet];
});
await player.open();

const screens = [];
await resize(page, PHONE);
for (const level of CAMPAIGN.slice(0, 4)) {
  await pickLevel(player, level);
  await finishLevel(player, level);
}
await player.menu("levels");
screens.push(await page.screenshot());
await player.press("Escape");
for (const level of puzzles) {
  await player.wait(1000, 1);
  await pickLevel(player, level);
  await finishLevel(player, level);
  screens.push(await page.screenshot());
}
await resize(page, [PHONE[0] * screens.length, 720]);
await player.open("?seed=3");
await player.wait(1000);
await page.locator("#level-card canvas").waitFor();
await page.locator("#daily-card canvas").waitFor();
screens.unshift(await page.screenshot());
const joined = await page.evaluate(
  joinScreens,
  screens.map((png) => [...png]),
);
writeFileSync(join(ROOT, "docs/screenshot.png"), joined, "base64");

await resize(page, [1200, 630]);
await page.evaluate(showPreview, [puzzles[0], puzzles[2]]);
await page.screenshot({ path: join(ROOT, "www/preview.png") });
await browser.close();
site.stop();
