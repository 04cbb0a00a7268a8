// One line on how a draft stands: its gravest fault, or else whether it has been solved.

import { t } from "../base/words.js";

/** @param {import("../../snake.js").Internal.Draft} draft */
export function summarize({ faults: [fault], par, hasGoal, values }) {
  if (fault) {
    return t(`editor.fault.${fault.kind}`);
  }
  if (par) {
    return t("editor.solved", { count: par });
  }
  const isForOne = Object.fromEntries(values).players === "1";
  return t(hasGoal ? (isForOne ? "editor.unsolved" : "editor.match") : "editor.arena");
}
