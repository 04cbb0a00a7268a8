// What a mode does, in one line that is true under the rules in force.

import { Internal } from "../../snake.js";
import { hasWordsFor, loadWordsFor, t } from "../base/words.js";

/** @import { Play } from "../game/play.js" */
/** @typedef {Record<string, string>} Values */

/** More lines than this would bury the board, and the header names every mode anyway. */
const MOST_LINES = 2;

/** Needs the words of `rules`. @param {string} mode @param {Values} values @param {string} rules The same, as text. */
export function modeLine(mode, values, rules) {
  const { big, doubles } = Internal.worth(rules);
  const manual = Number(values.speed) ? "" : ".manual";
  // Where the score counts cells, nothing multiplies it.
  const plain = doubles ? "" : ".plain";
  /** @type {Values} */
  const variants = {
    pace: manual + plain,
    ramp: manual + plain,
    arrows: plain,
    trail: values.players === "1" ? "" : ".together",
  };
  return t(`modes.${mode}.line${variants[mode] ?? ""}`, { count: big });
}

/** For the prompt. It has no lines until their words have loaded, and is then shown again. @param {Play} play */
export function explainModes(play) {
  const modes = play.rules.modes.split(",").filter((mode) => mode && mode !== "none");
  if (modes.length > 0 && !hasWordsFor("rules")) {
    loadWordsFor("rules").then(
      () => play.refresh(),
      // The game plays as well without them.
      () => {},
    );
    return [];
  }
  const lines = modes.slice(0, MOST_LINES).map((mode) =>
    t("labelled", {
      label: t(`modes.${mode}`),
      text: modeLine(mode, play.rules, play.identity.setup),
    }),
  );
  return modes.includes("ramp") ? [...lines, t("start.ramp")] : lines;
}
