// Traditional Chinese, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "world.garden": "花園",
  "campaign.first-bite.name": "第一口",
  "campaign.first-bite.hint": "吃光蘋果，再去出口。",

  "world.cellar": "地窖",
  "campaign.hold-the-door.name": "留個門",
  "campaign.hold-the-door.hint": "只要踏板被壓著，閘門就開著。",

  "world.rooftops": "屋頂",

  "world.temple": "神廟",
};
