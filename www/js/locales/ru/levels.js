// Russian, for the Levels menu. Model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  "levels.play": "Играть {number}: {name}",
  "levels.stars": "★ {stars} из {most}",
  "levels.tile": "{number}. {name}, звёзд: {count}",
  "levels.helped": "с помощью",
  "levels.mine": "Мои уровни",
  "levels.make": "Создать",
  "levels.copy": "Изменить копию",
  "levels.timed": "в реальном времени",
  "levels.puzzles": "по шагам",
};
