// English, for the Levels menu.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.play": "Play {number}: {name}",
  "levels.tile": "{number}. {name}, stars: {count}",
  "levels.helped": "with help",
  "levels.mine": "My levels",
  "levels.make": "Make one",
  "levels.copy": "Edit a copy",
  "levels.timed": "in real time",
  "levels.puzzles": "one step at a time",
  "ending.see": "Ending",
  "ending.onward": "Next world: {world}",
  "ending.garden": "The Garden is yours",
  "ending.garden.line": "The harvest is in. But a sweet smell is rising from the cellar steps…",
  "ending.cellar": "The Cellar is yours",
  "ending.cellar.line":
    "Every door stands open, and the winter’s store is yours. A drainpipe leads up into the night…",
  "ending.rooftops": "The Rooftops are yours",
  "ending.rooftops.line":
    "The storm has passed. From the tallest chimney, you see gold glinting far off in the sand…",
  "ending.temple": "The Temple is yours",
  "ending.temple.line":
    "The pyramid has no secrets left. At its top the wind tastes of salt, and you look down for the first time…",
  "ending.cliffs": "The Cliffs are yours",
  "ending.cliffs.line": "The land ends here. You climbed all of it, without a leg to stand on.",
  "ending.all": "The end",
  "ending.all.line":
    "You have finished every level. Thank you for playing! There is a new puzzle each day, and you can make levels of your own.",
};
