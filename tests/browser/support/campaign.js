// The campaign's levels, and playing them through.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

const read = (path) => readFileSync(join(ROOT, "www/levels", path), "utf8");
const WAYS = { U: "Up", D: "Down", L: "Left", R: "Right" };

export const CAMPAIGN = JSON.parse(read("index.json")).map((path, place) => {
  const field = (key) => read(path).match(`${key}: (.*)`)?.[1] ?? "";
  return {
    number: place + 1,
    world: path.match(/[a-z]+/)[0],
    text: read(path),
    name: field("name"),
    keys: [...field("solution")].map((letter) => `Arrow${WAYS[letter]}`),
  };
});

export async function pickLevel(player, { world, number }) {
  await player.menu("levels");
  await player.page.locator(`#world-${world}`).click();
  await player.page.locator(".stop b").getByText(String(number), { exact: true }).click();
  await player.page.locator("#setup").getByText(`${number} · `).waitFor();
}

/** Plays the level on the board, in one call to the page. */
export function finishLevel(player, { keys }) {
  return player.page.evaluate((keys) => {
    const { puzzle } = probe.game.status();
    for (const code of keys) {
      for (const type of ["keydown", "keyup"]) {
        document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
      }
      if (puzzle) probe.run(1000, 2);
      else probe.steps(1);
    }
    probe.run(3000, 4);
  }, keys);
}
