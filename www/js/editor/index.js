// Which of the editor's screens is on show. The history says which draft is being edited.

import { Internal } from "../../snake.js";
import { isDialogOpen, shownDialog } from "../base/dialog.js";
import { listen } from "../base/dom.js";
import { focusBoard } from "../base/screen.js";
import { editedDraft } from "../game/history.js";
import { leave } from "../game/open.js";
import { onOtherTab } from "../storage/store.js";
import { Desk } from "./desk.js";
import { recallEdits, rememberEdits } from "./memory.js";
import { showMyLevels } from "./my-levels.js";
import { shownPanel, showScreen } from "./screen.js";

/** @import { Play } from "../game/play.js" */

/** The largest map that a finger can paint on the smallest phone without zooming in. */
const BLANK = `speed: manual
${".........\n".repeat(4)}.@.......
${".........\n".repeat(4)}`;

/** @type {Desk | undefined} */
let desk;

onOtherTab(() => desk?.reread());
listen(document, "visibilitychange", () => desk && rememberEdits(desk.id));
// Rules, Text and a link to copy each take the editor's place, and give it back when they close.
document.addEventListener(
  "close",
  ({ target }) => {
    if (!desk || isDialogOpen()) {
      return;
    }
    const { play } = desk;
    if (/** @type {Element} */ (target).id !== "editor") {
      showScreen(desk);
    } else {
      play.edit(undefined);
      if (play.draft) {
        leave(play);
      }
    }
  },
  { capture: true },
);

/** @param {Play} play */
export function followEditing(play) {
  const id = editedDraft();
  if (id === desk?.id) {
    // Back has led from a panel to the editor under it.
    if (desk) {
      shownPanel()?.close();
    }
    return;
  }
  if (desk) {
    desk.stopSolving();
    rememberEdits(desk.id);
  }
  desk = id && Internal.openDraft(id) ? openDesk(play, id) : undefined;
  document.body.classList.toggle("editing", desk !== undefined);
  if (desk) {
    showScreen(desk);
  } else if (id) {
    // Another tab has cleared storage, or this one could never write to it.
    editBoard(play);
  } else {
    shownDialog()?.close();
    focusBoard();
  }
}

/** @param {Play} play @param {string} id */
function openDesk(play, id) {
  recallEdits(id);
  return new Desk(play, id);
}

/** @param {Play} play */
export function editNew(play, text = BLANK) {
  play.edit(Internal.addDraft(text));
}

/** A copy of the level or the maze on the board. @param {Play} play */
export function editBoard(play) {
  // A campaign level's text is in English, and the board has the words that the player has read.
  const { name = "", hint = "" } = play.level ?? {};
  const unnamed = Internal.boardText(play.game).replace(/^(name|hint): .*\n/gm, "");
  editNew(play, `name: ${name}\nhint: ${hint}\n${unnamed}`);
}

/** @param {Play} play */
export function openMyLevels(play) {
  return showMyLevels(play, (text) => editNew(play, text));
}
