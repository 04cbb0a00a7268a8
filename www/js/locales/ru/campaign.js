// Russian, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "world.garden": "Сад",
  "campaign.first-bite.name": "Первый укус",
  "campaign.first-bite.hint": "Съешьте все яблоки, а потом ползите к выходу.",

  "world.cellar": "Погреб",
  "campaign.hold-the-door.name": "Придержи дверь",
  "campaign.hold-the-door.hint": "Ворота открыты, пока на плите что-то лежит.",

  "world.rooftops": "Крыши",

  "world.temple": "Храм",
};
