// Times the solver in the release wasm: scripts/bench levels wasm [FILE…]

import { readdirSync, readFileSync } from "node:fs";
import { Game, Internal, Solver } from "../dist/snake.js";
import { memory, processorMs } from "./bench-common.mjs";

const CAMPAIGN = "www/levels";
const WORK_PER_SLICE = 10_000;

/** @returns {string[]} The campaign's files, in order. */
function campaign() {
  const names = readdirSync(CAMPAIGN, { recursive: true, encoding: "utf8" });
  return names
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .map((name) => `${CAMPAIGN}/${name}`);
}

const rows = {};
for (const file of process.argv.length > 2 ? process.argv.slice(2) : campaign()) {
  const game = Game.fromLevel(readFileSync(file, "utf8"));
  const started = processorMs();
  const solver = new Solver(game, false);
  let search = solver.search(WORK_PER_SLICE);
  while (search.verdict === "searching") search = solver.search(WORK_PER_SLICE);
  const ms = processorMs() - started;
  rows[file] = {
    par: Internal.describeLevel(game).par,
    shortest: search.verdict === "solved" ? search.moves.length : search.verdict,
    states: search.states,
    "processor ms": Math.round(ms),
  };
  solver.free();
  game.free();
}
console.table(rows);
console.log(`The module's memory grew to ${Math.ceil(memory.buffer.byteLength / 1e6)} MB.`);
