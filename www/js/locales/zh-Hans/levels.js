// Simplified Chinese, for the Levels menu. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.play": "玩第 {number} 关：{name}",
  "levels.stars": "★ {stars} / {most}",
  "levels.tile": "第 {number} 关，{name}，{count} 颗星",
  "levels.timed": "实时",
  "levels.puzzles": "一步一步走",
};
