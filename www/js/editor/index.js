// Which of the editor's screens is on show.

import { Internal } from "../../snake.js";
import { isDialogOpen, shownDialog } from "../base/dialog.js";
import { listen } from "../base/dom.js";
import { focusBoard } from "../base/screen.js";
import { closeEditor } from "../game/history.js";
import { keeper } from "../storage/keeper.js";
import { onOtherTab } from "../storage/store.js";
import { EditorState } from "./editor-state.js";
import { showMyLevels } from "./my-levels.js";
import { fitLabel } from "./rules.js";
import { showScreen } from "./screen.js";
import { BLANK } from "./text.js";

/** @import { Play } from "../game/play.js" */

/** The draft on show. @type {EditorState | undefined} */
let state;
/** The draft that was opened last, whose edits can still be undone after a test. @type {EditorState | undefined} */
let last;

onOtherTab(() => state?.edit());
listen(document, "visibilitychange", () => state?.remember());
// Rules, Text and a link to copy each take the editor's place, and give it back when they close.
document.addEventListener(
  "close",
  ({ target }) => {
    if (!state || isDialogOpen()) {
      return;
    }
    const { play } = state;
    if (/** @type {Element} */ (target).id !== "editor") {
      showScreen(state);
    } else {
      closeEditor(play);
    }
  },
  { capture: true },
);

/** @param {Play} play */
export function followEditing(play) {
  const id = play.editing;
  if (id === state?.id) {
    return;
  }
  state?.rest();
  state?.remember();
  state = id ? openDraft(play, id) : undefined;
  document.body.classList.toggle("editing", state !== undefined);
  if (state) {
    showScreen(state);
  } else if (id) {
    // Another tab has cleared storage, or this one could never write to it.
    editBoard(play);
  } else {
    shownDialog()?.close();
    focusBoard();
  }
}

/** @param {Play} play @param {string} id */
function openDraft(play, id) {
  if (last?.id !== id) {
    last?.free();
    last = EditorState.open(play, id);
  }
  return last;
}

/** @param {Play} play */
export function editNew(play, text = BLANK) {
  play.edit(keeper.addDraft(text));
}

/** A copy of the level or the maze on the board. @param {Play} play */
export function editBoard(play) {
  // A campaign level's text is in English, and the board has the words that the player has read.
  const { name = "", hint = "" } = play.level ?? {};
  const unnamed = Internal.boardText(play.game).replace(/^(name|hint): .*\n/gm, "");
  const text = `name: ${fitLabel("name", name)}\nhint: ${fitLabel("hint", hint)}\n${unnamed}`;
  // A level under test is the player's own, even if storage has lost its draft.
  play.edit(play.draft ? keeper.addDraft(text) : keeper.addCopy(text));
}

/** @param {Play} play */
export function openMyLevels(play) {
  return showMyLevels(play, (text) => editNew(play, text));
}
