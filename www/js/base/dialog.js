// One native modal dialog at a time. It is built when it opens and gone when it closes.

import { button, element, make } from "./dom.js";
import { focusBoard } from "./screen.js";
import { t } from "./words.js";

/**
 * @typedef {object} Dialog
 * @property {() => void} close
 * @property {(message: string) => void} say Shows a message under the heading.
 * @property {() => void} rebuild
 * @property {(look: string) => void} setLook Gives it a world's colours.
 */

/** @type {Promise<unknown> | undefined} */
let styles;

/** Loaded with the first dialog, since play does not need them. snake.html has them inline. */
export async function loadDialogStyles() {
  const link = element("dialog-styles");
  if (link instanceof HTMLLinkElement) {
    styles ??= new Promise((onload, onerror) => {
      Object.assign(link, { onload, onerror, disabled: false });
    });
    await styles;
  }
}

/** @returns {HTMLDialogElement | null} */
export function shownDialog() {
  return document.querySelector("dialog[open]");
}

export function isDialogOpen() {
  return shownDialog() !== null;
}

/**
 * @param {string} titleKey @param {(dialog: Dialog) => (HTMLElement | false)[]} build
 * @param {{ key: string, act?: () => void }} [done] A main button in place of Close.
 */
export function openDialog(titleKey, build, done) {
  const heading = make("h2", { id: "dialog-heading" });
  const finish = () => {
    frame.close();
    done?.act?.();
  };
  const closer = button("", finish, done && "primary");
  const message = make("p", { className: "dialog-message" });
  const body = make("div", { className: "dialog-body" });
  const frame = make(
    "dialog",
    {},
    make("div", { className: "dialog-top" }, heading, closer),
    message,
    body,
  );
  message.setAttribute("role", "status");
  frame.setAttribute("aria-labelledby", heading.id);
  frame.addEventListener("close", () => frame.remove());
  // A press on the backdrop has the dialog itself as its target.
  frame.addEventListener("mousedown", ({ target }) => target === frame && frame.close());

  /** @type {Dialog} */
  const dialog = {
    close: () => frame.close(),
    say: (text) => message.replaceChildren(text),
    setLook: (look) => frame.setAttribute("data-look", look),
    rebuild() {
      const focused = document.activeElement?.id;
      heading.textContent = t(titleKey);
      closer.textContent = t(done?.key ?? "close");
      body.replaceChildren(...build(dialog).filter((part) => part !== false));
      document.getElementById(focused ?? "")?.focus();
    },
  };
  shownDialog()?.close();
  document.querySelector("dialog")?.remove();
  dialog.rebuild();
  document.body.append(frame);
  // A dialog gives the focus back to what had it, and after a menu the keys are for playing.
  focusBoard();
  frame.showModal();
  return dialog;
}
