// Where on the board a card hides nothing. All lengths are parts of the board's height.

/** @import { Play } from "../game/play.js" */
/** @typedef {[top: number, bottom: number]} Band */

/** The room that a card likes to have round it, and the least that it takes. */
const MARGINS = [0.03, 0.005];

/** The rows of the heads, the food and the pieces. A puzzle is studied whole. @param {Play} play @returns {Band[]} */
export function bandsToShow({ game, status: { puzzle, phase } }) {
  if (puzzle && phase === "ready") {
    return [[0, 1]];
  }
  const { size, snakes, food, pieces } = game.state();
  const things = phase === "over" ? food : [...food, ...pieces];
  const cells = [
    ...snakes.flatMap(({ cells }) => cells.slice(0, 1)),
    ...things.map(({ cell }) => cell),
  ];
  return cells.map(([, row]) => [row / size, (row + 1) / size]);
}

/**
 * The top of a clear place: at the foot of the board, else at its head, else the lowest.
 * @param {Band[]} bands @param {number} height
 */
export function clearestTop(bands, height) {
  for (const margin of MARGINS) {
    const above = bands.map(([top]) => top - margin - height).sort((one, other) => other - one);
    const found = [1 - margin - height, margin, ...above].find(
      (place) =>
        place >= margin &&
        place + height < 1 &&
        bands.every(([top, bottom]) => bottom <= place || top >= place + height),
    );
    if (found !== undefined) {
      return found;
    }
  }
  return undefined;
}
