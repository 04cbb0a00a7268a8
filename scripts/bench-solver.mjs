// Times the solver on large levels with gravity, natively and in the release wasm, beside a plain
// search in JavaScript: scripts/bench solver [FILE…]

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { Game, Solver } from "../dist/snake.js";
import { memory, percentiles, processorMs } from "./bench-common.mjs";
import { plainSearch } from "./plain-search.mjs";

const FOLDER = "tests/large-levels";
const NATIVE = `${process.env.CARGO_TARGET_DIR ?? "target"}/native/examples/level`;
/** As in www/js/game/solver.js. */
const SLICE = 15_000;

/** @returns {[result: any, ms: number]} */
function timed(work) {
  const started = processorMs();
  return [work(), processorMs() - started];
}

function natively(file) {
  const script = `TIMEFORMAT='%U %S'; time "$0" --par "$1"`;
  const { stdout, stderr, status } = spawnSync("bash", ["-c", script, NATIVE, file]);
  if (status !== 0) throw new Error(stderr);
  const [user, system] = String(stderr).split(" ").map(Number);
  const par = String(stdout).match(/shortest (\d+)/)?.[1];
  return { par: par && Number(par), ms: 1000 * (user + system) };
}

function inWasm(game) {
  const solver = new Solver(game, false);
  const slices = [];
  for (;;) {
    const [{ verdict, moves, states }, ms] = timed(() => solver.search(SLICE));
    slices.push(ms);
    if (verdict !== "searching") {
      solver.free();
      const par = verdict === "solved" ? moves.length : undefined;
      return { par, states, slices, ms: slices.reduce((sum, each) => sum + each) };
    }
  }
}

function plainly(state) {
  if (state.pieces.some(({ kind }) => kind !== "thorn" && kind !== "exit")) return undefined;
  const [par, ms] = timed(() => plainSearch(state));
  return { par, ms };
}

const given = process.argv.slice(2);
const files = given.length > 0 ? given : readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`);
const games = files.map((file) => Game.fromLevel(readFileSync(file, "utf8")));
// The plain search goes last, so that no slice pays for collecting its garbage.
const wasmRuns = games.map(inWasm);
const rows = {};
for (const [nth, file] of files.entries()) {
  const [wasm, native, plain] = [wasmRuns[nth], natively(file), plainly(games[nth].state())];
  if ([native, plain].some((run) => run && run.par !== wasm.par)) {
    throw new Error(`${file}: the searches disagree`);
  }
  rows[basename(file)] = {
    par: wasm.par ?? "gave up",
    positions: wasm.states,
    "plain ms": plain ? Math.round(plain.ms) : "",
    "native ms": Math.round(native.ms),
    "wasm ms": Math.round(wasm.ms),
    "slice ms: median, 99%, longest": percentiles(wasm.slices, [0.5, 0.99, 1]).join(", "),
  };
}
console.table(rows);
console.log(`The module's memory grew to ${Math.ceil(memory.buffer.byteLength / 1e6)} MB.`);
