// The baseline of `scripts/bench solver`: a breadth-first search of a level with gravity, written
// the obvious way. It knows walls, thorns, apples and one exit.

/**
 * @param {import("../dist/snake.js").State} state A game's start.
 * @returns {number | undefined} The fewest steps that win.
 */
export function plainSearch({ size, walls, pieces, food, snakes }) {
  const index = ([x, y]) => y * size + x;
  // A row of thorns under the board stands for the bottom edge.
  const ground = Array.from({ length: size * (size + 1) }, (_, at) =>
    at < size * size ? "air" : "thorn",
  );
  const appleBits = ground.map(() => 0);
  for (const cell of walls) ground[index(cell)] = "wall";
  for (const { cell, kind } of pieces) ground[index(cell)] = kind;
  for (const [nth, { cell }] of food.entries()) appleBits[index(cell)] = 1 << nth;

  function isOpen(from, to) {
    const isBeside = Math.abs((to % size) - (from % size)) <= 1;
    return isBeside && (ground[to] === "air" || ground[to] === "exit");
  }

  /** Where a body comes to rest, or nothing if the fall is fatal. */
  function land(body, apples) {
    const isHeld = (cell) => ground[cell + size] === "wall" || appleBits[cell + size] & apples;
    if (hasWon(body, apples) || body.some(isHeld)) return body;
    if (body.some((cell) => ground[cell + size] === "thorn")) return undefined;
    const lower = body.map((cell) => cell + size);
    return land(lower, apples);
  }

  const hasWon = (body, apples) => apples === 0 && ground[body[0]] === "exit";
  const seen = new Set();
  let layer = [{ body: snakes[0].cells.map(index), apples: 2 ** food.length - 1 }];
  for (let steps = 1; layer.length > 0; steps++) {
    const next = [];
    for (const from of layer) {
      for (const offset of [-size, 1, size, -1]) {
        const head = from.body[0] + offset;
        if (!isOpen(from.body[0], head) || from.body.includes(head)) continue;
        const apples = from.apples & ~appleBits[head];
        const rest = apples === from.apples ? from.body.slice(0, -1) : from.body;
        const body = land([head, ...rest], apples);
        if (!body) continue;
        if (hasWon(body, apples)) return steps;
        const key = String.fromCharCode(apples, ...body);
        if (!seen.has(key)) {
          seen.add(key);
          next.push({ body, apples });
        }
      }
    }
    layer = next;
  }
  return undefined;
}
