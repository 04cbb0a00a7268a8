// What the benchmarks of the release wasm share. Importing it starts the module.

import { readFileSync } from "node:fs";
import { initSync } from "../dist/snake.js";

export const { memory } = initSync({
  module: readFileSync(new URL("../dist/snake_bg.wasm", import.meta.url)),
});

/** Time on the processor, which a busy machine stretches far less than time on the clock. */
export function processorMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The times that these shares of them do not exceed. @param {number[]} times @param {number[]} shares */
export function percentiles(times, shares) {
  const sorted = Float64Array.from(times).sort();
  return shares.map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(2));
}
