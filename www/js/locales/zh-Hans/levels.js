// Simplified Chinese, for the Levels menu. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.play": "玩第 {number} 关：{name}",
  "levels.stars": "★ {stars} / {most}",
  "levels.tile": "第 {number} 关，{name}，{count} 颗星",
  "levels.helped": "有帮助",
  "levels.mine": "我的关卡",
  "levels.make": "做一个",
  "levels.copy": "编辑副本",
  "levels.timed": "实时",
  "levels.puzzles": "一步一步走",
};
