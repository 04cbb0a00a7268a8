// "Make your own game": every rule in players' words. A change takes effect at once.

import { openDialog } from "../../base/dialog.js";
import { make } from "../../base/dom.js";
import { readRules } from "../../base/rules.js";
import { explain, t } from "../../base/words.js";
import { chooseSetup, leave, showOpenError } from "../../game/open.js";
import { themeFor } from "../../views/board.js";
import { caption, row, switchFor } from "../fields.js";
import { boardPicture } from "../pictures.js";
import { asText, fieldsOf, modesOf, nameChoice, refusalOf, rulesAfter, split } from "./choices.js";
import { fillIn, mainFields, rareFields, topicOf } from "./form.js";
import { lineAbout, lineAgainst } from "./lines.js";
import { matchField } from "./match.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Dialog } from "../../base/dialog.js" */

const PREVIEW_WIDTH = 84;

/** @param {Play} play */
export function openRulesForm(play) {
  openDialog("games.own", (dialog) => [rulesForm(play, dialog)], {
    key: "play",
    act: () => readyOwnGame(play),
  });
}

/** A level's rules are fixed, so over a level the menu is about the player's own game. @param {Play} play */
function rulesOf(play) {
  return play.level ? readRules(play.controller.homeSetup()).values : play.rules;
}

/** Leaves a level or a finished game for one that can be played. @param {Play} play */
export function readyOwnGame(play) {
  if (play.level) {
    leave(play);
  } else if (play.status.phase === "over" && !play.isWatching) {
    play.restart();
  }
}

/** @param {Play} play @param {Dialog} dialog */
function rulesForm(play, dialog) {
  const [preview, line] = [make("div", {}), make("p", { id: "choice-line" })];
  const main = make("div", { className: "choices" }, ...mainFields(rulesOf(play)));
  const hints = row(caption(t("hints"), t("hints.line")), switchFor("hints"));
  const rare = make("section", {}, matchField(), ...rareFields(rulesOf(play)), hints);
  const form = make(
    "form",
    { id: "rules", onsubmit: (event) => event.preventDefault() },
    make("div", { className: "preview" }, preview, line),
    main,
    make("details", {}, make("summary", {}, t("rules.more")), rare),
  );
  const presetModes = modesOf(rulesOf(play).preset);
  let ownModes = split(rulesOf(play).modes).filter((mode) => !presetModes.includes(mode));
  /** @param {string} name @param {string} value */
  const after = (name, value) => rulesAfter(rulesOf(play), name, value, ownModes);
  // The seed of a daily or a race is not the player's choice, and does not outlast a change.
  const ownSeed = () => String((play.isAwayFromOwnGame ? null : readRules(play.setup).seed) ?? "");

  function show() {
    const values = { ...fieldsOf(rulesOf(play)), seed: ownSeed() };
    fillIn(form, values, (name, value) => refusalOf(after(name, value)) !== undefined);
    const theme = themeFor(rulesOf(play).preset);
    preview.replaceChildren(
      boardPicture(
        play.level ? play.controller.homeSetup() : play.identity.setup,
        theme,
        PREVIEW_WIDTH,
      ),
    );
  }

  /** @param {string} name @param {string} value */
  function describe(name, value) {
    const refusal = refusalOf(after(name, value));
    const why = refusal && lineAgainst(refusal, value);
    const about = why ?? lineAbout(topicOf(name, value), rulesOf(play));
    line.replaceChildren(make("b", {}, nameChoice(name, value)), " ", about);
  }

  /** @param {string} name @param {string} value */
  function choose(name, value) {
    const { seed, ...rules } = { seed: ownSeed(), ...after(name, value.trim()) };
    try {
      chooseSetup(play, readRules(asText({ ...rules, ...(seed && { seed }) })).setup);
      dialog.say("");
    } catch (error) {
      dialog.say(explain(error));
      // The change may have come with the press that closes the menu.
      showOpenError(error);
    }
    if (name === "modes") {
      ownModes = split(rulesOf(play).modes).filter((mode) => [...ownModes, value].includes(mode));
    }
    show();
  }

  form.onchange = ({ target }) => {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    if (name) {
      choose(name, value);
    }
  };
  for (const label of main.querySelectorAll("label")) {
    const field = /** @type {HTMLInputElement} */ (label.control);
    field.setAttribute("aria-describedby", line.id);
    const explainChoice = () => describe(field.name, field.value);
    label.onpointermove = explainChoice;
    label.onpointerdown = explainChoice;
    field.onfocus = explainChoice;
    // After the form has taken the change.
    form.addEventListener("change", ({ target }) => target === field && explainChoice());
  }
  show();
  describe("preset", rulesOf(play).preset);
  return form;
}
