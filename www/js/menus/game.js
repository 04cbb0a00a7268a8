// The Game menu: every rule in players' words. A change takes effect at once.

import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { nameValue, PRESETS, readRules } from "../base/rules.js";
import { explain, formatNumber, t } from "../base/words.js";
import { chooseSetup, leave } from "../game/address.js";
import { nameKey } from "../input/keys.js";
import { themeFor } from "../views/board.js";
import { caption, row, select, switchFor } from "./fields.js";
import { boardPicture, modePicture } from "./pictures.js";

/** @import { Game } from "../../snake.js" */
/** @import { Play } from "../game/play.js" */
/** @import { Dialog } from "../base/dialog.js" */

const SPEEDS = ["2", "5", "8", "10", "15", "50"];
const MODES = ["big", "pace", "blocks", "portal", "twin", "drift", "cheese"];
const MAZES = ["none", "pillars", "lanes", "cross", "court", "star"];
/** One choice in the menu, for two keys of the rules. @type {Record<string, Record<string, string>>} */
const COMPANY = {
  alone: { players: "1", rival: "none" },
  friend: { players: "2", rival: "none" },
  easy: { players: "2", rival: "easy" },
  medium: { players: "2", rival: "medium" },
  hard: { players: "2", rival: "hard" },
};
const FINE_RULES = {
  edges: ["wall", "wrap"],
  apples: range(1, 10),
  length: range(1, 5),
  body: ["solid", "pass"],
  tail: ["free", "solid"],
  grace: ["on", "off"],
};
/** A board small enough for a picture. */
const SAMPLE = "size=6&length=3&seed=4";

/** @param {Play} play */
export function openGameMenu(play) {
  openDialog(
    "menu.game",
    (dialog) => [wayOut(play, dialog), rulesForm(play, dialog), practice(play, dialog)],
    { key: "play", act: () => play.status.phase === "over" && !play.isWatching && play.restart() },
  );
}

/** @param {number} from @param {number} to */
function range(from, to) {
  return Array.from({ length: to - from + 1 }, (_, step) => String(from + step));
}

/** @param {Play} play @param {Dialog} dialog */
function wayOut(play, dialog) {
  const goBack = () => {
    leave(play);
    dialog.close();
  };
  return play.isVisiting && button(t("leave"), goBack);
}

/** @param {Play} play @param {Dialog} dialog */
function rulesForm(play, dialog) {
  const form = make("form", {}, ...ruleFields(play));
  form.onsubmit = (event) => event.preventDefault();
  form.onchange = ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    try {
      chooseSetup(play, readRules(changed(play, form, name, value)).setup);
      dialog.say("");
    } catch (error) {
      dialog.say(explain(error));
      // The change may have come with the press that closes the menu.
      notify("address", explain(error));
    }
    showRules(play, form);
  };
  showRules(play, form);
  return form;
}

/** @param {Play} play */
function ruleFields({ rules }) {
  const theme = themeFor("classic");
  const speeds = [...new Set([...SPEEDS, rules.speed])].filter((speed) => speed !== "manual");
  speeds.sort((one, other) => Number(one) - Number(other));
  /** @param {string} speed */
  const nameSpeed = (speed) =>
    SPEEDS.includes(speed) ? `${t(`speed.${speed}`)} (${formatNumber(Number(speed))})` : speed;
  return [
    choices("radio", "preset", PRESETS, (preset) => boardPicture(SAMPLE, preset)),
    row(
      caption(t("speed"), t("speed.line")),
      select({ name: "speed" }, [
        ...speeds.map((speed) => option(speed, nameSpeed(speed))),
        option("manual", t("speed.manual")),
      ]),
    ),
    row(
      caption(t("size")),
      select(
        { name: "size" },
        range(6, 50).map((size) => option(size, `${size}×${size}`)),
      ),
    ),
    choices("checkbox", "modes", MODES, (mode) => modePicture(mode, theme)),
    choices("radio", "maze", MAZES, (maze) => boardPicture(`size=18&seed=4&maze=${maze}`, theme)),
    choices("radio", "company", Object.keys(COMPANY), (company) =>
      boardPicture(`${SAMPLE}&${new URLSearchParams(COMPANY[company])}`, theme),
    ),
    make(
      "details",
      {},
      make("summary", {}, t("rules.more")),
      make(
        "section",
        {},
        ...Object.entries(FINE_RULES).map(([name, values]) =>
          row(
            caption(t(name), t(`${name}.line`)),
            select(
              { name },
              values.map((value) => option(value, nameValue(name, value))),
            ),
          ),
        ),
        row(
          caption(t("seed"), t("seed.line")),
          make("input", { type: "text", name: "seed", inputMode: "numeric" }),
        ),
      ),
    ),
    make(
      "fieldset",
      {},
      make("legend", {}, t("tempo")),
      choice(
        boardPicture(SAMPLE, theme, { pose: (game) => game.setHints(true) }),
        caption(t("speed.manual"), t("speed.manual.line")),
        make("input", { type: "checkbox", name: "manual" }),
      ),
      make(
        "div",
        { className: "choice" },
        boardPicture(SAMPLE, theme, { pose: boosting }),
        caption(t("boost"), t("boost.line", { key: nameKey("boost") })),
      ),
    ),
  ];
}

/** @param {Game} game */
function boosting(game) {
  game.step();
  game.setBoost(true);
}

/** @param {string} value @param {string} name @returns {[string, string]} */
function option(value, name) {
  return [value, name];
}

/** @param {HTMLElement[]} parts */
function choice(...parts) {
  return make("label", { className: "choice" }, ...parts);
}

/**
 * @param {"radio" | "checkbox"} type @param {string} name @param {string[]} values
 * @param {(value: string) => HTMLElement} pictureOf
 */
function choices(type, name, values, pictureOf) {
  const each = values.map((value) =>
    choice(
      pictureOf(value),
      caption(t(`${name}.${value}`), t(`${name}.${value}.line`)),
      make("input", { type, name, value }),
    ),
  );
  return make("fieldset", {}, make("legend", {}, t(name)), ...each);
}

/**
 * The rules as text, after a change to one field.
 * @param {Play} play @param {HTMLFormElement} form @param {string} name @param {string} value
 */
function changed({ rules }, form, name, value) {
  if (name === "preset") {
    // Who plays, and whether they need time, is no part of a style.
    const manual = rules.speed === "manual" ? "&speed=manual" : "";
    return `preset=${value}&players=${rules.players}&rival=${rules.rival}${manual}`;
  }
  const fields = new FormData(form);
  const seed = String(fields.get("seed")).trim();
  /** @type {Record<string, Record<string, string>>} */
  const special = {
    modes: { modes: fields.getAll("modes").join() },
    company: COMPANY[value],
    manual: {
      speed: fields.has("manual") ? "manual" : readRules(`preset=${rules.preset}`).values.speed,
    },
    seed: {},
  };
  return String(
    new URLSearchParams({
      ...rules,
      ...(special[name] ?? { [name]: value }),
      ...(seed && { seed }),
    }),
  );
}

/** Sets each field, and takes away the choices that could not be played. @param {Play} play @param {HTMLFormElement} form */
function showRules(play, form) {
  const { rules } = play;
  const company = rules.rival !== "none" ? rules.rival : play.people === 2 ? "friend" : "alone";
  // The seed of a daily or a race is not the player's choice, and does not outlast a change.
  const seed = play.isVisiting ? null : readRules(play.setup).seed;
  /** @type {Record<string, string>} */
  const values = {
    ...rules,
    company,
    manual: rules.speed === "manual" ? "on" : "",
    seed: String(seed ?? ""),
  };
  /** @param {string} name @param {string} value */
  const isRefused = (name, value) => {
    try {
      return (name === "size" || name === "maze") && !readRules(changed(play, form, name, value));
    } catch {
      return true;
    }
  };
  for (const input of form.querySelectorAll("input")) {
    if (input.type === "text") {
      input.value = values[input.name];
    } else {
      input.checked = values[input.name].split(",").includes(input.value);
    }
  }
  for (const list of form.querySelectorAll("select")) {
    list.value = values[list.name];
  }
  for (const each of form.querySelectorAll("input, option")) {
    const field = /** @type {HTMLInputElement} */ (each.closest("select") ?? each);
    each.toggleAttribute("disabled", isRefused(field.name, each.getAttribute("value") ?? ""));
  }
}

/** @param {Play} play @param {Dialog} dialog */
function practice(play, dialog) {
  const watchAutopilot = () => {
    dialog.close();
    if (play.isWatching) {
      leave(play);
    } else if (play.status.phase === "over") {
      play.restart();
    }
    play.setAutopilot(true);
  };
  return make(
    "section",
    {},
    make("h3", {}, t("autopilot")),
    make("p", { className: "quiet" }, t("autopilot.line")),
    button(t("autopilot.watch"), watchAutopilot),
    row(caption(t("hints"), t("hints.line")), switchFor("hints")),
  );
}
