// Traditional Chinese, for the Levels menu. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.play": "玩第 {number} 關：{name}",
  "levels.tile": "第 {number} 關，{name}，{count} 顆星",
  "levels.helped": "有輔助",
  "levels.mine": "我的關卡",
  "levels.make": "做一個",
  "levels.copy": "編輯副本",
  "levels.timed": "即時",
  "levels.puzzles": "一步一步走",
  "ending.see": "結局",
  "ending.onward": "下一個世界：{world}",
  "ending.garden": "花園通關",
  "ending.garden.line": "蘋果都收完了。可是地窖的台階下飄來一陣甜香……",
  "ending.cellar": "地窖通關",
  "ending.cellar.line": "每扇門都開了，過冬的存糧全歸你。一根排水管通向夜空……",
  "ending.rooftops": "屋頂通關",
  "ending.rooftops.line": "暴風雨過去了。從最高的煙囪望去，遠方的沙漠裡金光閃閃……",
  "ending.temple": "神廟通關",
  "ending.temple.line": "金字塔再也沒有祕密了。塔頂的風帶著鹹味，你第一次往下看……",
  "ending.cliffs": "懸崖通關",
  "ending.cliffs.line": "陸地到此為止。你沒有一條腿，卻爬到了最高處。",
  "ending.all": "全部通關",
  "ending.all.line": "你完成了所有關卡，感謝遊玩！每天都有新的謎題，你也可以自己做關卡。",
};
