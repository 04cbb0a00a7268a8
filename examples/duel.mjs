// Your bot against a rival, over many seeds. It prints a link to each game that the bot loses.
//
// After `scripts/build`: `node examples/duel.mjs [GAMES [RIVAL [RULES]]]`. duel.rs is the same in Rust.

import { readFileSync } from "node:fs";
import { Game, initSync } from "../dist/snake.js";

/** @import { Direction } from "../dist/snake.js" */

/** Where `scripts/serve` shows the game. */
const PAGE = "http://127.0.0.1:8080/";
/** @type {[Direction, number, number][]} */
const WAYS = [
  ["up", 0, -1],
  ["right", 1, 0],
  ["down", 0, 1],
  ["left", -1, 0],
];

/** The bot: it takes the safe step that leads nearest to food. @param {Game} game */
function choose(game) {
  const { snakes, food, size } = game.state();
  const {
    cells: [[x, y]],
    heading,
  } = snakes[0];
  /** @param {typeof WAYS[number]} way */
  function distance([, right, down]) {
    const [nextX, nextY] = [(x + right + size) % size, (y + down + size) % size];
    return Math.min(
      ...food.map(({ cell }) => Math.abs(cell[0] - nextX) + Math.abs(cell[1] - nextY)),
    );
  }
  const safe = WAYS.filter(([direction]) => game.isSafe(direction));
  return safe.sort((one, other) => distance(one) - distance(other))[0]?.[0] ?? heading;
}

/** The rules name a rival, so each step moves the other snakes too. @param {Game} game */
function play(game) {
  const isManual = game.state().rules.speed === "manual";
  while (!game.state().outcome) {
    game.turn(choose(game));
    if (!isManual) {
      game.step();
    }
  }
}

const [games = "20", rival = "medium", rules = ""] = process.argv.slice(2);
if (!/^\d+$/.test(games) || !["easy", "medium", "hard"].includes(rival)) {
  console.error("GAMES must be a whole number, and RIVAL easy, medium or hard");
  process.exit(1);
}
initSync({ module: readFileSync(new URL("../dist/snake_bg.wasm", import.meta.url)) });

let [won, lost] = [0, 0];
for (let seed = 0; seed < Number(games); seed++) {
  const game = new Game(`rival=${rival}&seed=${seed}&${rules}`);
  play(game);
  const { winner } = game.state();
  if (winner === 0) {
    won++;
  } else if (winner !== null) {
    lost++;
    console.log(`seed ${seed}: ${PAGE}#replay=${game.replay()}`);
  }
  game.free();
}
console.log(`won ${won}, lost ${lost} and drew ${Number(games) - won - lost}`);
