// The wasm module, ready for use in Node.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { initSync } from "../../../dist/snake.js";
import { DIST, ROOT } from "./server.js";

initSync({ module: readFileSync(join(DIST, "snake_bg.wasm")) });

export * from "../../../dist/snake.js";

export function levelText(file) {
  return readFileSync(join(ROOT, "www/levels", `${file}.txt`), "utf8");
}

/** Has the autopilot play, and yields before each step and at the end. */
export function* autoplay(game, steps) {
  for (let state = game.state(); ; state = game.state()) {
    yield state;
    if (state.outcome || state.steps >= steps) return;
    game.turn(game.suggest());
    if (state.rules.speed !== "manual") game.step();
  }
}
