// A draft's name, hint, look, size and rules, in the Game menu's own controls.

import { Internal } from "../../snake.js";
import { openDialog } from "../base/dialog.js";
import { make } from "../base/dom.js";
import { formatNumber, t } from "../base/words.js";
import { caption, row, tile, tiles } from "../menus/fields.js";
import {
  COMPANY_KEYS,
  fieldsOf,
  nameChoice,
  optionsOf,
  refusalOf,
  rulesAfter,
  SIDES,
} from "../menus/rules/choices.js";
import { fillIn, listField, rareField, tileField } from "../menus/rules/form.js";
import { lineAbout, lineAgainst } from "../menus/rules/lines.js";
import { thumbnail } from "./thumbnail.js";

/** @import { EditorState } from "./editor-state.js" */
/** @import { Values } from "../menus/rules/choices.js" */

const LIMITS = { name: 40, hint: 120, side: 50 };
const LISTED = ["goal", "speed", "company", ...SIDES];
/** What a level offers beyond any other game. @type {Record<string, string[]>} */
const MORE = {
  goal: ["all", "1", "2", "3", "5"],
  length: ["6", "7", "8", "10", "12", "15", "20", "30", "50"],
  apples: ["0"],
};

/**
 * As much of a text as a level may have. It counts characters, where `maxLength` would count an
 * emoji as two.
 * @param {"name" | "hint"} key @param {string} text
 */
export function fitLabel(key, text) {
  return [...text].slice(0, LIMITS[key]).join("");
}

/** @param {EditorState} state @param {"name" | "hint"} key */
export function labelField(state, key) {
  const field = make("input", {
    type: "text",
    id: `level-${key}`,
    value: state.draft[key],
    placeholder: key === "name" ? t("editor.untitled") : "",
    autocomplete: "off",
    dir: "auto",
  });
  field.oninput = () => {
    const fitting = fitLabel(key, field.value);
    if (fitting !== field.value) {
      field.value = fitting;
    }
    state.set({ [key]: fitting });
  };
  return field;
}

/** A tile for each look, with the same small map drawn in it. @param {EditorState} state */
function lookField(state) {
  const each = Internal.looks().map((look) => {
    const text = `look: ${look}\nshape: L\n....\n.@.*\n##..\n###.`;
    return tile(thumbnail({ text, width: 4, height: 4 }), t(`look.${look}`), {
      type: "radio",
      name: "look",
      value: look,
      checked: look === state.draft.look,
      onchange: () => state.set({ look }),
    });
  });
  return Object.assign(tiles(caption(t("editor.look")), each), { id: "looks" });
}

/** @param {string} name @param {Values} values @returns {[string, string][]} */
function options(name, values) {
  if (!MORE[name]) {
    return optionsOf(name, values);
  }
  const usual = optionsOf(name, values).map(([value]) => value);
  const all = [...new Set([...MORE[name], ...usual, values[name]])];
  all.sort((one, other) => (Number(one) || 0) - (Number(other) || 0));
  return all.map((value) => [value, nameChoice(name, value)]);
}

/** @param {EditorState} state */
function valuesOf({ draft: { values, width, height, facing } }) {
  const keys = fieldsOf(Object.fromEntries(values));
  return /** @type {Values} */ ({
    ...keys,
    width: `${width}`,
    height: `${height}`,
    facing: facing ?? "",
  });
}

/** @param {EditorState} state */
function fields(state) {
  const values = valuesOf(state);
  const sides = Array.from({ length: LIMITS.side }, (_, side) => side + 1);
  const { fixed, gravity } = state.draft;
  const listed = gravity ? ["goal"] : LISTED;
  const placed = ["modes", ...LISTED, ...COMPANY_KEYS, ...fixed];
  const rare = state.draft.values.flatMap(([name]) => (placed.includes(name) ? [] : name));
  const ways = ["up", "right", "down", "left"];
  const facings = ["", ...ways].map(
    (way) => /** @type {[string, string]} */ ([way, t(way || "facing.auto")]),
  );
  return [
    make(
      "div",
      { className: "lists" },
      ...["width", "height"].map((name) =>
        listField(
          name,
          sides.map((side) => [`${side}`, formatNumber(side)]),
        ),
      ),
    ),
    make(
      "div",
      { className: "lists" },
      ...listed.map((name) => listField(name, options(name, values))),
    ),
    !gravity && tileField("modes"),
    make("p", { id: "mode-line", className: "quiet" }, gravity && t("editor.gravity.rules")),
    make(
      "details",
      {},
      make("summary", {}, t("rules.more")),
      make(
        "section",
        {},
        rareField("facing", facings),
        ...rare.map((name) => rareField(name, options(name, values))),
      ),
    ),
  ];
}

/** @param {EditorState} state @param {string} name @param {string} value */
function choose(state, name, value) {
  const before = valuesOf(state);
  const after = rulesAfter(before, name, value, []);
  if (name === "width" || name === "height") {
    state.edit((editor) => editor.resize(Number(after.width), Number(after.height)));
  } else {
    const keys = name === "company" || SIDES.includes(name) ? COMPANY_KEYS : [name];
    state.set(Object.fromEntries(keys.map((key) => [key, after[key]])));
  }
}

/** The keys that can clash, which any other game has too. @param {Values} values */
function clashingKeysOf({ modes, players, rival }) {
  return { modes, players, rival };
}

/** @param {EditorState} state */
export function openRules(state) {
  const form = make("form", { onsubmit: (event) => event.preventDefault() }, ...fields(state));
  /** @param {string} name @param {string} value */
  const refusal = (name, value) =>
    refusalOf(clashingKeysOf(rulesAfter(valuesOf(state), name, value, [])));
  /** @param {string} mode */
  function describe(mode) {
    const [values, refused] = [valuesOf(state), refusal("modes", mode)];
    const rules = { speed: values.speed, players: values.players };
    const line = refused ? lineAgainst(refused, mode) : lineAbout(`modes.${mode}`, rules);
    form
      .querySelector("#mode-line")
      ?.replaceChildren(make("b", {}, nameChoice("modes", mode)), " ", line);
  }

  form.onchange = ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name) {
      choose(state, name, value);
    }
  };
  for (const tile of /** @type {NodeListOf<HTMLLabelElement>} */ (form.querySelectorAll(".tile"))) {
    const box = /** @type {HTMLInputElement} */ (tile.control);
    const tell = () => describe(box.value);
    box.setAttribute("aria-describedby", "mode-line");
    box.onfocus = tell;
    Object.assign(tile, { onpointermove: tell, onpointerdown: tell });
  }
  state.onChange = () => {
    // A clash that came from the text can be undone one choice at a time.
    const isPlayable = !refusalOf(clashingKeysOf(valuesOf(state)));
    const canClash = (/** @type {string} */ name) =>
      isPlayable && ["modes", "company"].includes(name);
    fillIn(form, valuesOf(state), (name, value) => canClash(name) && Boolean(refusal(name, value)));
  };
  state.onChange();
  const label = [
    row(caption(t("editor.name")), labelField(state, "name")),
    row(caption(t("level.hint")), labelField(state, "hint")),
    lookField(state),
  ];
  openDialog("editor.rules", () => [...label, form], { key: "editor.done" });
}
