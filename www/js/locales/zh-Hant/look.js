// Traditional Chinese, for the look in Settings, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  theme: "主題",
  "theme.auto": "跟隨玩法",
  "theme.contrast": "高對比",
  light: "白天或夜晚",
  "light.auto": "跟隨系統",
  "light.day": "白天",
  "light.night": "夜晚",
  colour: "你的蛇",
  "colour.auto": "預設",
  "colour.green": "綠色",
  "colour.blue": "藍色",
  "colour.orange": "橙色",
  "colour.violet": "紫色",
  "colour.pink": "粉色",
};
