// The mixes of rules that "Surprise me" picks from. docs/playing.md says how they were chosen.

/** By the name that their words have. @type {Record<string, string>} */
export const SURPRISES = {
  portals: "size=16&speed=7&edges=wrap&modes=portal",
  treasure: "size=16&speed=7&apples=2&modes=big,portal",
  twin: "size=14&speed=7&edges=wrap&modes=twin",
  runaways: "size=16&speed=7&apples=5&modes=drift",
  downhill: "size=16&speed=6&apples=3&modes=big,ramp",
  shields: "size=14&speed=6&edges=wrap&apples=2&modes=shields",
  shed: "size=16&speed=7&edges=wrap&apples=2&modes=shed",
  arrows: "size=16&speed=7&edges=wrap&apples=2&modes=arrows",
  dark: "size=16&speed=7&apples=3&modes=dark",
  mirror: "size=16&speed=6&edges=wrap&apples=3&modes=mirror",
  squeeze: "size=24&apples=5&modes=squeeze",
  crates: "size=12&speed=6&edges=wrap&modes=crates",
  blocks: "size=16&speed=7&edges=wrap&apples=3&modes=blocks",
  court: "size=16&speed=7&edges=wrap&apples=3&maze=court&modes=pace",
  pillars: "size=18&speed=7&apples=3&maze=pillars&modes=big",
  feast: "size=14&speed=10&apples=10&time=60&modes=zen",
  rush: "size=16&edges=wrap&apples=5&time=60&modes=big,pace",
  fireflies: "size=16&speed=7&edges=wrap&apples=3&modes=drift,dark",
  needle: "size=14&speed=6&edges=wrap&apples=3&modes=cheese,ramp",
  trail: "size=16&speed=7&modes=trail",
  contest: "size=14&speed=7&apples=3&modes=zen&rival=easy&goal=15",
};

/** The mixes that have not come up in this round. @type {string[]} */
let unplayed = [];

/** Goes through all the mixes before any comes again. @param {string} last The one picked before. */
export function pickSurprise(last) {
  const left = unplayed.filter((name) => name !== last);
  unplayed = left.length > 0 ? left : Object.keys(SURPRISES).filter((name) => name !== last);
  return unplayed[Math.floor(Math.random() * unplayed.length)];
}
