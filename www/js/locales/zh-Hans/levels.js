// Simplified Chinese, for the Levels menu. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.play": "玩第 {number} 关：{name}",
  "levels.tile": "第 {number} 关，{name}，{count} 颗星",
  "levels.helped": "有辅助",
  "levels.mine": "我的关卡",
  "levels.make": "做一个",
  "levels.copy": "编辑副本",
  "levels.timed": "实时",
  "levels.puzzles": "一步一步走",
  "ending.see": "结局",
  "ending.onward": "下一个世界：{world}",
  "ending.garden": "花园通关",
  "ending.garden.line": "苹果都收完了。可是地窖的台阶下飘来一阵甜香……",
  "ending.cellar": "地窖通关",
  "ending.cellar.line": "每扇门都开了，过冬的存粮全归你。一根排水管通向夜空……",
  "ending.rooftops": "屋顶通关",
  "ending.rooftops.line": "暴风雨过去了。从最高的烟囱望去，远方的沙漠里金光闪闪……",
  "ending.temple": "神庙通关",
  "ending.temple.line": "金字塔再也没有秘密了。塔顶的风带着咸味，你第一次往下看……",
  "ending.cliffs": "悬崖通关",
  "ending.cliffs.line": "陆地到此为止。你没有一条腿，却爬到了最高处。",
  "ending.all": "全部通关",
  "ending.all.line": "你完成了所有关卡，感谢游玩！每天都有新的谜题，你也可以自己做关卡。",
};
