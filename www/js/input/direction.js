/** @import { Direction } from "../../snake.js" */

/** In the order of W, A, S and D. @type {Direction[]} */
export const DIRECTIONS = ["up", "left", "down", "right"];

/** How much longer one axis must be. Without it, a diagonal would zigzag. */
const DOMINANCE = 1.2;

/** @param {string} name @returns {name is Direction} */
export function isDirection(name) {
  return DIRECTIONS.some((direction) => direction === name);
}

/**
 * The way that a swipe or a stick points, if it goes far enough and is not diagonal.
 * @param {number} right @param {number} down @param {number} minimum
 * @returns {Direction | undefined}
 */
export function directionOf(right, down, minimum) {
  const [across, along] = [Math.abs(right), Math.abs(down)];
  if (across >= Math.max(minimum, along * DOMINANCE)) {
    return right > 0 ? "right" : "left";
  }
  if (along >= Math.max(minimum, across * DOMINANCE)) {
    return down > 0 ? "down" : "up";
  }
  return undefined;
}
