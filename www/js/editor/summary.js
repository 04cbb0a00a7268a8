// One line on how a draft stands: its gravest fault, or else whether it has been solved.

import { t } from "../base/words.js";

/** @import { Internal } from "../../snake.js" */

/** @param {Internal.Draft["faults"][number]} fault */
export function describeFault({ kind, keys: [key = "", other = ""] }) {
  return t(`editor.fault.${kind}`, { key, other });
}

/** @param {Internal.Draft} draft */
export function summarize({ faults: [fault], par, hasGoal, values }) {
  if (fault) {
    return describeFault(fault);
  }
  if (par) {
    return t("editor.solved", { count: par });
  }
  const isForOne = Object.fromEntries(values).players === "1";
  return t(hasGoal ? (isForOne ? "editor.unsolved" : "editor.match") : "editor.arena");
}
