// snake.html has the texts in place of this module: see scripts/site/single-file.js.

/** A server that does not answer must not leave the board blank. */
const PATIENCE_MS = 10_000;

/** @param {string} name As in `2027-01`. @returns {Promise<string | undefined>} Nothing if it failed. */
export async function fetchMonth(name) {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(`puzzles/${name}.txt`, { signal });
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}
