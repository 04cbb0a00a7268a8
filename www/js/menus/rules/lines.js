// One line about a choice, which is true under the rules in force and on the device in use.

import { Internal } from "../../../snake.js";
import { t } from "../../base/words.js";
import { device } from "../../input/device.js";
import { nameKey } from "../../input/keys.js";
import { asText } from "./choices.js";

/** @import { Values } from "./choices.js" */

/** The lines that vary. Each gives the end of its key, and what to fill in. @type {Record<string, (rules: Values) => [string, Record<string, unknown>?]>} */
const VARYING = {
  "modes.big": (rules) => ["", { count: Internal.worth(asText(rules)).gem }],
  "modes.pace"(rules) {
    const doubles = Internal.worth(asText(rules)).doubles;
    return [`${Number(rules.speed) ? "" : ".manual"}${doubles ? "" : ".plain"}`];
  },
  "company.2": () => [`.${device()}`],
  speed: (rules) =>
    Number(rules.speed) ? [`.${device()}`, { key: nameKey("boost") }] : [".manual"],
};

/** @param {string} topic A key, or a key and its value, as in "modes.big". @param {Values} rules */
export function lineAbout(topic, rules) {
  const [variant, values] = VARYING[topic]?.(rules) ?? [""];
  return t(`${topic}.line${variant}`, values);
}
