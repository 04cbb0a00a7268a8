// The fields of the rules form. Any key of the rules with no place of its own is under More rules.

import { make } from "../../base/dom.js";
import { vocabulary } from "../../base/rules.js";
import { t } from "../../base/words.js";
import { themeFor } from "../../views/board.js";
import { caption, row, select, tile, tiles } from "../fields.js";
import { boardPicture, modePicture } from "../pictures.js";
import { COMPANY_KEYS, nameChoice, optionsOf, SIDES, split, valuesOf } from "./choices.js";

/** @import { Values } from "./choices.js" */

/**
 * The keys whose values are tiles, and the picture of each value.
 * @type {Record<string, (value: string) => HTMLElement>}
 */
const PICTURED = {
  preset: (preset) => boardPicture("size=6&length=3&seed=4", `${themeFor(preset)} ${preset}`),
  modes: (mode) => modePicture(mode, themeFor("classic")),
  maze: (maze) => boardPicture(`size=18&seed=4&maze=${maze}`, themeFor("classic")),
};
const LISTED = ["speed", "size", "company", ...SIDES];

/** What a field's line is about. @param {string} name @param {string} value */
export function topicOf(name, value) {
  return name in PICTURED || name === "company" ? `${name}.${value}` : name;
}

/** @param {string} name */
export function tileField(name) {
  const type = vocabulary().keys.find((key) => key.name === name)?.many ? "checkbox" : "radio";
  const each = valuesOf(name).map((value) =>
    tile(PICTURED[name](value), nameChoice(name, value), { type, name, value }),
  );
  return tiles(t(name), each);
}

/** @param {string} name @param {[string, string][]} options */
export function listField(name, options) {
  return make("label", {}, make("b", {}, t(name)), select({ name }, options));
}

/** @param {string} name @param {[string, string][]} options */
export function rareField(name, options) {
  return row(caption(t(name), t(`${name}.line`)), select({ name }, options));
}

/** @param {Values} rules */
export function mainFields(rules) {
  const lists = LISTED.map((name) => listField(name, optionsOf(name, rules)));
  return [...Object.keys(PICTURED).map(tileField), make("div", { className: "lists" }, ...lists)];
}

/** @param {Values} rules */
export function rareFields(rules) {
  const placed = [...Object.keys(PICTURED), ...LISTED, ...COMPANY_KEYS];
  const names = vocabulary().keys.flatMap(({ name }) => (placed.includes(name) ? [] : name));
  return [
    ...names.map((name) => rareField(name, optionsOf(name, rules))),
    row(
      caption(t("seed"), t("seed.line")),
      make("input", { type: "text", name: "seed", inputMode: "numeric" }),
    ),
  ];
}

/**
 * Sets each field, and takes away the choices that could not be played.
 * @param {HTMLFormElement} form @param {Values} values
 * @param {(name: string, value: string) => boolean} isRefused
 */
export function fillIn(form, values, isRefused) {
  for (const input of form.querySelectorAll("input")) {
    if (input.name in PICTURED) {
      input.checked = split(values[input.name]).includes(input.value);
      input.disabled = isRefused(input.name, input.value);
    } else if (input.name) {
      input.value = values[input.name];
    }
  }
  for (const list of /** @type {NodeListOf<HTMLSelectElement>} */ (
    form.querySelectorAll("select[name]")
  )) {
    list.value = values[list.name];
    if (SIDES.includes(list.name)) {
      list.parentElement?.toggleAttribute("hidden", values.rival === "none");
    }
    for (const option of list.options) {
      option.disabled = !list.parentElement?.hidden && isRefused(list.name, option.value);
    }
  }
}
