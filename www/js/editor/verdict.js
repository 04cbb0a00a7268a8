// One line on how a draft stands.

import { t } from "../base/words.js";

/** @param {import("../../snake.js").Internal.Draft} draft */
export function describeDraft({ mistakes: [mistake], par, aim, values }) {
  if (mistake) {
    return t(`mistake.${mistake.kind}`);
  }
  if (par) {
    return t("editor.solved", { count: par });
  }
  const isForOne = Object.fromEntries(values).players === "1";
  return t(aim ? (isForOne ? "editor.unsolved" : "editor.match") : "editor.arena");
}
