// Simplified Chinese, for the look in Settings, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  theme: "主题",
  "theme.auto": "跟随玩法",
  "theme.contrast": "高对比度",
  light: "白天或夜晚",
  "light.auto": "跟随系统",
  "light.day": "白天",
  "light.night": "夜晚",
  colour: "你的蛇",
  "colour.auto": "默认",
  "colour.green": "绿色",
  "colour.blue": "蓝色",
  "colour.orange": "橙色",
  "colour.violet": "紫色",
  "colour.pink": "粉色",
};
