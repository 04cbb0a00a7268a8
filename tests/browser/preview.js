// Has the built game draw www/preview.png, the picture that chats show beside a link.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { findBrowser, QUIET_CHROMIUM } from "./support/browsers.js";
import { Player } from "./support/player.js";
import { runOf } from "./support/runs.js";
import { ROOT, serve } from "./support/server.js";

/** In the page: a race against a run, by day and by night. */
async function draw(link) {
  const { Game } = await import(new URL("snake.js", location.href));
  const canvas = (width, height) =>
    Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  const [picture, board] = [canvas(1200, 630), canvas(560, 560)];
  const race = Game.fromReplay(link).race();
  while (race.state().snakes[0].score < 20) {
    race.turn(race.suggest());
    race.step();
  }
  const halves = [
    { page: "#f7f3e6", frame: "#5b8038" },
    { page: "#111a1c", frame: "#3d5f60" },
  ];
  for (const [place, { page, frame }] of halves.entries()) {
    race.setLook(place ? "classic night" : "classic", true, false);
    race.draw(board);
    picture.fillStyle = page;
    picture.fillRect(place * 600, 0, 600, 630);
    picture.fillStyle = frame;
    picture.fillRect(place * 600 + 14, 29, 572, 572);
    picture.drawImage(board.canvas, place * 600 + 20, 35);
  }
  return picture.canvas.toDataURL().split(",")[1];
}

const site = await serve();
const browser = await chromium.launch({
  executablePath: findBrowser("chromium"),
  args: QUIET_CHROMIUM,
});
const page = await browser.newPage();
await (await Player.at(page, site.url)).open();
const link = await runOf(page, "size=14&apples=3&edges=wrap&seed=1", 30, 40);
writeFileSync(join(ROOT, "www/preview.png"), await page.evaluate(draw, link), "base64");
await browser.close();
site.stop();
