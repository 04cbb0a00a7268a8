// The editor's own screen: the name, the status line, the map, the tools, the palette and the buttons.

import { openDialog } from "../base/dialog.js";
import { button, make, setText } from "../base/dom.js";
import { t } from "../base/words.js";
import { device } from "../input/device.js";
import { buttonRow } from "../menus/fields.js";
import { listenAtCursor } from "./cursor.js";
import { createPalette } from "./palette.js";
import { listenToPointers } from "./pointer.js";
import { labelField, openRules } from "./rules.js";
import { summarize } from "./summary.js";
import { openText } from "./text.js";
import { createTools } from "./tools.js";
import { View } from "./view.js";

/** @import { EditorState } from "./editor-state.js" */

/** @param {string} id @param {string} label @param {() => unknown} act */
function control(id, label, act, className = "") {
  return Object.assign(button(label, act, className), { id });
}

/** @param {EditorState} state */
export function showScreen(state) {
  const view = new View(state);
  const [palette, tools] = [createPalette(state), createTools(state, view)];
  const name = Object.assign(labelField(state, "name"), { ariaLabel: t("editor.name") });
  const status = make("p", { id: "editor-status" });
  const reader = make("p", { className: "unseen" });
  /** @param {(state: EditorState) => void} open */
  const panel = (open) => () => {
    state.rest();
    open(state);
  };
  const solve = control("solve", "", () => (state.isSolving ? state.rest() : state.solve()));
  const buttons = buttonRow(
    control("edit-rules", t("editor.rules"), panel(openRules)),
    solve,
    control("test", t("editor.test"), () => state.test(), "primary"),
    control("edit-share", t("editor.share"), () => state.share()),
  );

  function show() {
    const { draft, message, warning } = state;
    // Longer words could move the map from under the finger.
    if (!state.stroke) {
      status.ariaBusy = String(state.isSolving);
      status.classList.toggle("amiss", !message && (warning !== "" || draft.faults.length > 0));
      setText(status.id, message || warning || summarize(draft));
    }
    if (name !== document.activeElement) {
      name.value = draft.name;
    }
    setText(solve.id, t(state.isSolving ? "editor.stop" : "editor.solve"));
    frame.dataset.look = draft.look;
    view.show();
    tools.show();
    palette.show();
  }

  state.play.pause();
  state.onChange = () => {};
  state.edit((editor) => editor.commit());
  openDialog("editor", () => [status, view.area, tools.element, palette.element, buttons, reader]);
  const frame = /** @type {HTMLDialogElement} */ (status.closest("dialog"));
  const heading = /** @type {HTMLElement} */ (frame.querySelector("h2"));
  frame.id = "editor";
  heading.className = "unseen";
  heading.after(name, control("edit-text", t("editor.text"), panel(openText)));
  for (const region of [status, reader]) {
    region.setAttribute("role", "status");
  }
  listenToPointers(view, state, frame);
  listenAtCursor(view, state, reader);
  frame.onkeydown = (event) => obeyShortcut(event, state);
  const observer = new ResizeObserver(() => frame.open && show());
  observer.observe(view.area);
  frame.onclose = () => observer.disconnect();
  state.onChange = () => frame.open && show();
  show();
  view.map.focus({ preventScroll: true });
  const isUntouched = !state.status.undo && !state.status.redo && !state.draft.par;
  if (isUntouched && state.draft.faults.length === 0 && !state.warning) {
    const isTooFine = device() === "touch" && !view.suitsFinger;
    state.say(t(isTooFine ? "editor.help.zoom" : `editor.help.${device()}`));
  }
}

/** A layout with no Latin letters goes by the key's place. @param {KeyboardEvent} event @param {EditorState} state */
function obeyShortcut(event, state) {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey, repeat, target } = event;
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
  const isChord = ctrlKey || metaKey;
  if (target instanceof HTMLInputElement || altKey) {
    return;
  }
  if (key === "Escape" && (state.stroke || repeat)) {
    // Esc takes back a stroke, and the same press, held on, must not close the editor.
    state.stroke?.cancel();
  } else if (letter === "Z" || (letter === "Y" && isChord)) {
    state[shiftKey || letter === "Y" ? "redo" : "undo"]();
  } else if (letter === "T" && !isChord) {
    state.test();
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}
