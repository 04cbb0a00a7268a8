// The ways into the editor, which loads when one is first taken, and the way back from a test.

import { shownDialog } from "../base/dialog.js";
import { button } from "../base/dom.js";
import { loadPart } from "../base/lazy.js";
import { t } from "../base/words.js";

/** @import { Play } from "../game/play.js" */
/** @typedef {typeof import("../editor/index.js")} Editor */

/** @type {Editor | undefined} */
let editor;

/** @param {Play} play @param {(editor: Editor) => unknown} use */
async function withEditor(play, use) {
  editor ??= await loadPart(import("../editor/index.js"), "menus", "rules", "editor");
  if (editor) {
    await use(editor);
  } else {
    play.edit(undefined);
    // The notice that says so lies behind any dialog.
    shownDialog()?.close();
  }
}

/** For the Levels menu, which may not import the editor. @param {Play} play @returns {Record<string, () => unknown>} */
export function waysToEditor(play) {
  const hasMap = play.level || play.rules.maze !== "none";
  return {
    mine: () => withEditor(play, ({ openMyLevels }) => openMyLevels(play)),
    make: () => withEditor(play, ({ editNew }) => editNew(play)),
    ...(hasMap && { copy: () => withEditor(play, ({ editBoard }) => editBoard(play)) }),
  };
}

/** @param {Play} play */
export function offerEditor(play) {
  const back = Object.assign(
    button("", () => play.edit(play.draft), "primary"),
    { id: "edit" },
  );
  back.dataset.text = "test.back";

  play.on("edit", (draft) =>
    draft
      ? withEditor(play, ({ followEditing }) => followEditing(play))
      : editor?.followEditing(play),
  );
  play.on("open", () => {
    for (const menu of document.querySelectorAll("[data-menu]")) {
      menu.toggleAttribute("hidden", play.draft !== undefined);
    }
    if (play.draft) {
      back.textContent = t("test.back");
      document.querySelector("nav")?.append(back);
    } else {
      back.remove();
    }
  });
}
