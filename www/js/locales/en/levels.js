// English, for the Levels menu.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.play": "Play {number}: {name}",
  "levels.stars": "★ {stars} of {most}",
  "levels.tile": "{number}. {name}, stars: {count}",
  "levels.helped": "with help",
  "levels.mine": "My levels",
  "levels.make": "Make one",
  "levels.copy": "Edit a copy",
  "levels.timed": "in real time",
  "levels.puzzles": "one step at a time",
};
