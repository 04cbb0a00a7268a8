// English, for the look in Settings.

/** @type {import("../../base/words.js").Words} */
export default {
  theme: "Theme",
  "theme.auto": "Same as style",
  "theme.contrast": "High contrast",
  light: "Day or night",
  "light.auto": "Same as device",
  "light.day": "Day",
  "light.night": "Night",
  colour: "Your snake",
  "colour.auto": "Usual",
  "colour.green": "Green",
  "colour.blue": "Blue",
  "colour.orange": "Orange",
  "colour.violet": "Violet",
  "colour.pink": "Pink",
};
