// Traditional Chinese, for the Levels menu. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.play": "玩第 {number} 關：{name}",
  "levels.stars": "★ {stars} / {most}",
  "levels.tile": "第 {number} 關，{name}，{count} 顆星",
  "levels.helped": "有幫助",
  "levels.mine": "我的關卡",
  "levels.make": "做一個",
  "levels.copy": "編輯副本",
  "levels.timed": "即時",
  "levels.puzzles": "一步一步走",
};
