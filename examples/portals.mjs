// A bot that knows portals. It searches for the nearest meal, and passes up an end whose other end
// has no way on. After `scripts/build`: `node examples/portals.mjs`.

import { readFileSync } from "node:fs";
import { Game, initSync } from "../dist/snake.js";

const WAYS = ["up", "right", "down", "left"];

function move(game) {
  const { snakes, food } = game.state();
  const bodies = new Set(snakes.flatMap(({ cells }) => cells.map(String)));
  const meals = new Set(food.map(({ cell }) => String(cell)));
  const safe = WAYS.filter((way) => game.isSafe(way));
  const queue = safe.map((way) => [game.landing(snakes[0].cells[0], way), way]);
  const seen = new Set();
  for (const [cell, first] of queue) {
    if (seen.has(String(cell))) continue;
    seen.add(String(cell));
    const onward = WAYS.map((way) => game.landing(cell, way));
    const free = onward.filter((next) => next && !bodies.has(String(next)));
    if (!meals.has(String(cell))) queue.push(...free.map((next) => [next, first]));
    else if (free.length > 0) return first;
  }
  return safe[0] ?? snakes[0].heading;
}

initSync({ module: readFileSync(new URL("../dist/snake_bg.wasm", import.meta.url)) });
const game = new Game("size=12&modes=portal&goal=20&seed=1");
while (!game.state().outcome) {
  game.turn(move(game));
  game.step();
}
console.log(`${game.state().outcome} in ${game.state().steps} steps`);
