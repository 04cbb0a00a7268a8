// Russian, for the look in Settings, model-translated.

/** @type {import("../../base/words.js").Words} */
export default {
  theme: "Тема",
  "theme.auto": "Как у стиля",
  "theme.contrast": "Контрастная",
  light: "День или ночь",
  "light.auto": "Как в системе",
  "light.day": "День",
  "light.night": "Ночь",
  colour: "Ваша змейка",
  "colour.auto": "Обычная",
  "colour.green": "Зелёная",
  "colour.blue": "Синяя",
  "colour.orange": "Рыжая",
  "colour.violet": "Лиловая",
  "colour.pink": "Розовая",
};
