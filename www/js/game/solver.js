// Runs the core's solver a slice at a time, so that the page stays alive.

import { Internal } from "../../snake.js";

/** @import { Game } from "../../snake.js" */

/** About ten milliseconds' worth. */
const SLICE = 15_000;

/** The core has one search at a time, so each new one ends the last. */
let latest = 0;

/**
 * @param {Game} game
 * @param {{ mayUndo?: boolean, goesOn?: (search: Internal.Search) => boolean }} options
 * @returns {Promise<Internal.Search | undefined>} Nothing if it was stopped.
 */
export async function solve(game, { mayUndo = false, goesOn = () => true }) {
  const own = ++latest;
  Internal.startSolving(game, mayUndo);
  for (;;) {
    const search = Internal.solve(SLICE);
    if (search.verdict !== "searching") {
      return search;
    }
    await new Promise((resolve) => setTimeout(resolve));
    if (own !== latest || !goesOn(search)) {
      return undefined;
    }
  }
}
