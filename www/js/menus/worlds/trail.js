// Reads one of drawings.js as a level and a trail through it.

/** @typedef {{ x: number, y: number, mark: string, way: string, dx: number, dy: number }} TrailCell With the way that enters it. */

const WAYS = Object.entries({ up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] });

/** @param {string} drawing @param {string} look */
export function readDrawing(drawing, look) {
  const rows = drawing.trim().split(/\s+/);
  const keys = [`look: ${look}`, "goal: none", `gravity: ${look === "cliffs" ? "on" : "off"}`];
  return {
    level: [...keys, ...rows.map((row) => row.replace(/[+o]/g, "."))].join("\n"),
    trail: followTrail(rows),
    columns: rows[0].length,
    rows: rows.length,
  };
}

/** @param {string[]} rows @returns {TrailCell[]} Those after the start. */
function followTrail(rows) {
  const ahead = rows.map((row) => [...row]);
  const trail = [];
  let y = rows.findIndex((row) => row.includes("@"));
  let x = rows[y].indexOf("@");
  const findWay = () => WAYS.find(([, [dx, dy]]) => /[+oE]/.test(ahead[y + dy]?.[x + dx] ?? ""));
  for (let found = findWay(); found; found = findWay()) {
    const [way, [dx, dy]] = found;
    [x, y] = [x + dx, y + dy];
    trail.push({ x, y, mark: ahead[y][x], way, dx, dy });
    ahead[y][x] = "";
  }
  return trail;
}
