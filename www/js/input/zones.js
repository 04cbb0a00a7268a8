// Each person's own part of a touch screen.

/**
 * Two people have a half each, and four a quarter. Of three, the last has the whole lower half.
 * @param {number} people
 */
export function zonesOf(people) {
  const height = people > 2 ? 0.5 : 1;
  return Array.from({ length: people }, (_, player) => ({
    left: (player % 2) / 2,
    top: player < 2 ? 0 : 0.5,
    width: player % 2 === 0 && player === people - 1 ? 1 : 0.5,
    height,
  }));
}

/** @param {number} x @param {number} y @param {number} people */
export function playerAt(x, y, people) {
  const isPast = zonesOf(people).map(
    ({ left, top }) => x >= left * innerWidth && y >= top * innerHeight,
  );
  return Math.max(isPast.lastIndexOf(true), 0);
}
