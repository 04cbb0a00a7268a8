// Runs the core's solver a slice at a time, so that the page stays alive.

import { Solver } from "../../snake.js";

/** @import { Game, Internal } from "../../snake.js" */

/** About ten milliseconds' worth. */
const SLICE = 15_000;

/** A search may take 150 MB, so each new one ends the last. @type {Solver | undefined} */
let running;

/**
 * @param {Game} game
 * @param {{ mayUndo?: boolean, goesOn?: (search: Internal.Search) => boolean }} options
 * @returns {Promise<Internal.Search | undefined>} Nothing if it was stopped.
 */
export async function solve(game, { mayUndo = false, goesOn = () => true }) {
  const solver = new Solver(game, mayUndo);
  running = solver;
  try {
    for (;;) {
      const search = solver.search(SLICE);
      if (search.verdict !== "searching") {
        return search;
      }
      await new Promise((resolve) => setTimeout(resolve));
      if (running !== solver || !goesOn(search)) {
        return undefined;
      }
    }
  } finally {
    solver.free();
  }
}
