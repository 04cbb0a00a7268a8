// The levels' own names, hints and nudges are in their files, in www/levels/.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.stars": "★ {stars} of {most}",
  "world.garden": "Garden",
  "world.cellar": "Cellar",
  "world.rooftops": "Rooftops",
  "world.temple": "Temple",
  "world.cliffs": "Cliffs",
};
