// The wasm module, ready for use in Node.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Controller, initSync } from "../../../dist/snake.js";
import { DIST, ROOT } from "./server.js";

initSync({ module: readFileSync(join(DIST, "snake_bg.wasm")) });

export * from "../../../dist/snake.js";

/** One with an empty storage of its own. */
export function createController() {
  const stored = new Map();
  return new Controller({
    read: (key) => stored.get(key),
    write: (key, text) => Boolean(stored.set(key, text)),
    remove: (key) => stored.delete(key),
    keys: (prefix) => [...stored.keys()].filter((key) => key.startsWith(prefix)),
    report() {},
  });
}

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
