// The daily puzzles as the pack has them.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** Thursday, the pack's fourth day. */
export const PUZZLE_DAY = Date.UTC(2026, 11, 31, 12);

const WAYS = { U: "up", R: "right", D: "down", L: "left" };

/** Presses the keys of a date's own solution, or some of them, and lets each fall end. Gives its par. */
export async function solve(player, date, from = 0, to = undefined) {
  const month = readFileSync(join(ROOT, `www/puzzles/${date.slice(0, 7)}.txt`), "utf8");
  const [, code] = month.match(`${date} (.+)`);
  const text = await player.page.evaluate(
    (code) => probe.game.constructor.fromLevel(code).level(),
    code,
  );
  const [, solution] = text.match(/solution: (\w+)/);
  for (const letter of solution.slice(from, to)) {
    await player.press(WAYS[letter]);
    await player.wait(1000, 4);
  }
  return solution.length;
}
