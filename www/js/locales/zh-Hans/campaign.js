// Simplified Chinese, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "world.garden": "花园",
  "campaign.first-bite.name": "第一口",
  "campaign.first-bite.hint": "吃光苹果，再去出口。",

  "world.cellar": "地窖",
  "campaign.hold-the-door.name": "留个门",
  "campaign.hold-the-door.hint": "只要踏板被压着，闸门就开着。",

  "world.rooftops": "屋顶",

  "world.temple": "神庙",
};
