// The part of Settings that is about how the game looks.

import { Internal } from "../../snake.js";
import { make } from "../base/dom.js";
import { t } from "../base/words.js";
import { changeSettings, settings } from "../storage/settings.js";
import { caption, row, select } from "./fields.js";
import { outfitChoices } from "./outfits.js";
import { valuesOf } from "./rules/choices.js";

/** @param {string} theme The one on show. @param {number} stars The player's. */
export function lookChoices(theme, stars) {
  return make(
    "section",
    {},
    listFor("theme", Internal.themes()),
    listFor("light", ["day", "night"]),
    outfitChoices(stars, theme),
  );
}

/** @param {"theme" | "light"} name @param {string[]} values */
function listFor(name, values) {
  const list = select(
    { value: settings[name], onchange: () => changeSettings({ [name]: list.value }) },
    ["", ...values].map((value) => [value, nameOption(name, value || "auto")]),
  );
  return row(caption(t(name)), list);
}

/** Most themes are a style's own, and go by its name. @param {string} name @param {string} value */
function nameOption(name, value) {
  return t(`${valuesOf("preset").includes(value) ? "preset" : name}.${value}`);
}
