// One line about a choice, which is true under the rules in force and on the device in use.

import { explain, t } from "../../base/words.js";
import { device } from "../../input/device.js";
import { nameKey } from "../../input/keys.js";
import { modeLine } from "../../views/mode-lines.js";
import { asText } from "./choices.js";

/** @import { Values } from "./choices.js" */

/**
 * The lines that vary. Each gives the end of its key, and what to fill in.
 * @type {Record<string, (rules: Values) => [string, Record<string, unknown>?]>}
 */
const VARYING = {
  "company.2": () => [`.${device()}`],
  "company.3": () => [`.${device()}`],
  "company.4": () => [`.${device()}`],
  speed: (rules) =>
    Number(rules.speed) ? [`.${device()}`, { key: nameKey("boost") }] : [".manual"],
};

/** @param {string} topic A key, or a key and its value, as in "modes.big". @param {Values} rules */
export function lineAbout(topic, rules) {
  const [key, mode] = topic.split(".");
  if (key === "modes") {
    return modeLine(mode, rules, asText(rules));
  }
  const [variant, values] = VARYING[topic]?.(rules) ?? [""];
  return t(`${topic}.line${variant}`, values);
}

/** Why a choice cannot be had. @param {import("./choices.js").Refusal} refusal @param {string} value */
export function lineAgainst(refusal, value) {
  const { size, mode, other } = refusal;
  if (other === "players") {
    return t("modes.clash.players");
  }
  if (mode) {
    return t("modes.clash", { other: t(`modes.${mode === value ? other : mode}`) });
  }
  return size ? t("maze.needs", refusal) : explain(refusal);
}
