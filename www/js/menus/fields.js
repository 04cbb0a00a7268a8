// The labelled controls that menus are made of.

import { make } from "../base/dom.js";
import { t } from "../base/words.js";
import { changeSettings, settings } from "../storage/settings.js";

/** @param {string} name @param {string} [line] */
export function caption(name, line) {
  return make("span", {}, name, line ? make("small", {}, line) : false);
}

/** @param {HTMLElement} words @param {HTMLElement} control */
export function row(words, control) {
  return make("label", { className: "row" }, words, control);
}

/** @param {Partial<HTMLSelectElement>} properties @param {[string, string][]} options Values and their names. */
export function select(properties, options) {
  const made = make("select", {}, ...options.map(([value, name]) => new Option(name, value)));
  Object.assign(made, properties);
  // A value that is not listed, such as an unknown theme, acts as the first does.
  made.selectedIndex = Math.max(made.selectedIndex, 0);
  return made;
}

/** A checkbox for a setting. @param {"muted" | "vibration" | "pad" | "large" | "clock" | "hints"} name */
export function switchFor(name) {
  const box = make("input", { type: "checkbox", id: `setting-${name}`, checked: settings[name] });
  box.onchange = () => changeSettings({ [name]: box.checked });
  return box;
}

/** @param {HTMLElement[]} buttons */
export function buttonRow(...buttons) {
  return make("div", { className: "buttons" }, ...buttons);
}

/**
 * A choice that is a picture. Its name shows where there is room.
 * @param {HTMLElement} picture @param {string} name @param {Partial<HTMLInputElement>} field
 */
export function tile(picture, name, field) {
  const parts = [make("input", field), picture, make("span", {}, name)];
  return make("label", { className: "tile", title: name }, ...parts);
}

/** @param {HTMLElement | string} legend @param {HTMLElement[]} each */
export function tiles(legend, each) {
  return make("fieldset", { className: "tiles" }, make("legend", {}, legend), ...each);
}

/** @param {number} medal From 0 for none to 3 for gold. @param {boolean} isNamed For a screen reader. */
export function medalMark(medal, isNamed = false) {
  const name = isNamed ? { role: "img", ariaLabel: t(`medal.${medal}`) } : { ariaHidden: "true" };
  return make("i", { className: `medal m${medal}`, ...name });
}
