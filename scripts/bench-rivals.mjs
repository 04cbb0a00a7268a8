// Times a step with three hard rivals in the release wasm: scripts/bench rivals wasm [STEPS]

import { Game } from "../dist/snake.js";
import { percentiles, processorMs } from "./bench-common.mjs";

/** Far above the seeds that the tests and any tuning use. */
const FIRST_SEED = 72_000_000;

/** The milliseconds of so many steps. The autopilot steers the first snake, off the clock.
 * @param {string} rules @param {number} steps */
function measure(rules, steps) {
  const times = [];
  for (let seed = FIRST_SEED; times.length < steps; seed++) {
    const game = new Game(`${rules}&seed=${seed}`);
    while (times.length < steps && game.state().snakes.every((snake) => snake.alive)) {
      game.turn(game.suggest());
      const started = processorMs();
      game.step();
      times.push(processorMs() - started);
    }
    game.free();
  }
  return times;
}

// Processor time includes the threads that compile the wasm, which would decide a short run's tail.
const steps = Number(process.argv[2] ?? 10_000);
if (!Number.isInteger(steps) || steps < 1) throw new Error("STEPS must be a number above 0");
console.log("| Board | Steps | Median | 99% | Slowest |");
console.log("|---|--:|--:|--:|--:|");
for (const size of [20, 50]) {
  const times = percentiles(measure(`size=${size}&players=4&rival=hard`, steps), [0.5, 0.99, 1]);
  console.log(`| ${size}×${size} | ${steps} | ${times.join(" ms | ")} ms |`);
}
