// The editor's own screen: the name, the verdict, the map, the palette and the buttons.

import { Internal } from "../../snake.js";
import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { t } from "../base/words.js";
import { notePanel } from "../game/history.js";
import { device } from "../input/device.js";
import { buttonRow } from "../menus/fields.js";
import { listenAtCursor } from "./cursor.js";
import { showIcon } from "./icons.js";
import { createPalette } from "./palette.js";
import { listenToPointers } from "./pointer.js";
import { labelField, openRules } from "./rules.js";
import { openText } from "./text.js";
import { describeDraft } from "./verdict.js";
import { View } from "./view.js";

/** @import { Desk } from "./desk.js" */

/** @param {string} id @param {string} label @param {() => unknown} act */
function control(id, label, act, className = "") {
  return Object.assign(button(label, act, className), { id });
}

/** Rules, Text or a link to copy, if one has taken the editor's place. @returns {HTMLDialogElement | null} */
export function shownPanel() {
  return document.querySelector("dialog[open]:not(#editor)");
}

/** @param {Desk} desk */
export function showScreen(desk) {
  const view = new View(desk);
  const { palette, show: showPalette } = createPalette(desk, view);
  const name = Object.assign(labelField(desk, "name"), { ariaLabel: t("editor.name") });
  const verdict = make("p", { id: "verdict" });
  const reader = make("p", { className: "unseen" });
  /** @param {(desk: Desk) => void} open */
  const panel = (open) => () => {
    desk.stopSolving();
    open(desk);
  };
  const undo = control("edit-undo", "", () => desk.undo());
  const redo = control("edit-redo", "", () => desk.undo({ isRedo: true }));
  const solve = control("solve", "", () => (desk.isSolving ? desk.stopSolving() : desk.solve()));
  const buttons = buttonRow(
    undo,
    redo,
    control("edit-rules", t("editor.rules"), panel(openRules)),
    solve,
    control("test", t("editor.test"), () => desk.test(), "primary"),
    control("edit-share", t("editor.share"), () => desk.share()),
  );
  showIcon(undo, "undo", t("undo"));
  showIcon(redo, "redo", t("editor.redo"));

  function show() {
    const { draft, stored } = desk.state;
    // Longer words could move the map from under the finger.
    if (!desk.isPainting) {
      const words = desk.message || (stored ? describeDraft(draft) : t("editor.unstored"));
      verdict.ariaBusy = String(desk.isSolving);
      verdict.classList.toggle("amiss", !desk.message && (!stored || draft.mistakes.length > 0));
      setWords(verdict, words);
    }
    if (name !== document.activeElement) {
      name.value = draft.name;
    }
    undo.setAttribute("aria-disabled", String(!desk.state.undo));
    redo.setAttribute("aria-disabled", String(!desk.state.redo));
    setWords(solve, t(desk.isSolving ? "editor.stop" : "editor.solve"));
    view.show();
    showPalette();
  }

  desk.play.pause();
  notePanel(desk.play, false);
  Internal.settleDraft();
  openDialog("editor", () => [verdict, view.area, palette, buttons, reader]);
  const frame = /** @type {HTMLDialogElement} */ (verdict.closest("dialog"));
  const heading = /** @type {HTMLElement} */ (frame.querySelector("h2"));
  frame.id = "editor";
  heading.className = "unseen";
  heading.after(name, control("edit-text", t("editor.text"), panel(openText)));
  for (const region of [verdict, reader]) {
    region.setAttribute("role", "status");
  }
  listenToPointers(view, desk);
  listenAtCursor(view, desk, reader);
  frame.onkeydown = (event) => obeyShortcut(event, desk);
  const observer = new ResizeObserver(() => frame.open && show());
  observer.observe(view.area);
  frame.onclose = () => {
    observer.disconnect();
    notePanel(desk.play, shownPanel() !== null);
  };
  desk.onChange = () => frame.open && show();
  show();
  view.map.focus({ preventScroll: true });
  const isUntouched = !desk.state.undo && !desk.state.redo && !desk.draft.par;
  if (isUntouched && desk.draft.mistakes.length === 0 && desk.state.stored) {
    const isTooFine = device() === "touch" && !view.suitsFinger;
    desk.say(t(isTooFine ? "editor.help.zoom" : `editor.help.${device()}`));
  }
}

/** The same words again would be read out again. @param {HTMLElement} part @param {string} words */
function setWords(part, words) {
  if (part.textContent !== words) {
    part.textContent = words;
  }
}

/** A layout with no Latin letters goes by the key's place. @param {KeyboardEvent} event @param {Desk} desk */
function obeyShortcut(event, desk) {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey, target } = event;
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
  const isChord = ctrlKey || metaKey;
  if (target instanceof HTMLInputElement || altKey) {
    return;
  }
  if (letter === "Z" || (letter === "Y" && isChord)) {
    desk.undo({ isRedo: shiftKey || letter === "Y" });
  } else if (letter === "T" && !isChord) {
    desk.test();
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}
