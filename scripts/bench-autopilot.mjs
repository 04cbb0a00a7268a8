// Times the autopilot in the release wasm: scripts/bench autopilot wasm [GAMES [RULES…]]

import { Game } from "../dist/snake.js";
import { percentiles, processorMs } from "./bench-common.mjs";

const BOARDS = [10, 20, 30].map((size) => `size=${size}&length=1&tail=solid`);
/** `state` is slow, so it is read only this often. */
const STEPS_PER_LOOK = 500;

/**
 * @param {string} rules
 * @returns {{ decisions: number[], total: number, won: boolean }} One game, in milliseconds.
 */
function play(rules) {
  const game = new Game(rules);
  const decisions = [];
  let total = 0;
  let state = game.state();
  while (state.phase !== "over") {
    const started = processorMs();
    for (let step = 0; step < STEPS_PER_LOOK; step++) {
      const asked = processorMs();
      const direction = game.suggest();
      decisions.push(processorMs() - asked);
      game.turn(direction);
      game.step();
    }
    total += processorMs() - started;
    state = game.state();
  }
  game.free();
  return { decisions: decisions.slice(0, state.steps), total, won: state.outcome === "won" };
}

const [count = "10", ...named] = process.argv.slice(2);
const games = Number(count);
if (!Number.isInteger(games) || games < 1) throw new Error("GAMES must be a number above 0");

console.log(
  "| Rules | Games | Losses | Mean game | Slowest game | 99% of decisions | 99.9% | Slowest |",
);
console.log("|---|--:|--:|--:|--:|--:|--:|--:|");
for (const rules of named.length > 0 ? named : BOARDS) {
  const played = Array.from({ length: games }, (_, seed) => {
    process.stderr.write(`\r${rules}: game ${seed + 1} of ${games}`);
    return play(`${rules}&seed=${seed}`);
  });
  process.stderr.write("\r\x1b[K");
  const totals = played.map(({ total }) => total);
  const decisions = played.flatMap((game) => game.decisions);
  const mean = totals.reduce((sum, total) => sum + total) / games;
  const times = [
    ...[mean, Math.max(...totals)].map((ms) => ms.toFixed(0)),
    ...percentiles(decisions, [0.99, 0.999, 1]),
  ];
  const losses = played.filter(({ won }) => !won).length;
  console.log(`| \`${rules}\` | ${games} | ${losses} | ${times.join(" ms | ")} ms |`);
}
