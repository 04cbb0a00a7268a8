// One native modal dialog at a time. It is built when it opens and gone when it closes.

import { button, element, make } from "./dom.js";
import { focusBoard } from "./screen.js";
import { t } from "./words.js";

/**
 * @typedef {object} Dialog
 * @property {() => void} close
 * @property {(message: string) => void} say Shows a message under the heading.
 * @property {() => void} rebuild Calls `build` again. A control with an id keeps the focus.
 * @property {(look: string) => void} setLook Gives it a world's colours.
 */

/** @type {Promise<unknown> | undefined} */
let loadingStyles;

/** Play does not need them. In snake.html the element is a `<style>`, with nothing to load. */
export async function loadDialogStyles() {
  const link = element("dialog-styles");
  if (link instanceof HTMLLinkElement) {
    // A disabled stylesheet is not fetched until it is enabled.
    loadingStyles ??= new Promise((onload, onerror) => {
      Object.assign(link, { onload, onerror, disabled: false });
    });
    await loadingStyles;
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
  const closeButton = button("", finish, done && "primary");
  const message = make("p", { className: "dialog-message" });
  const body = make("div", { className: "dialog-body" });
  const frame = make(
    "dialog",
    {},
    make("div", { className: "dialog-top" }, heading, closeButton),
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
      closeButton.textContent = t(done?.key ?? "close");
      body.replaceChildren(...build(dialog).filter((part) => part !== false));
      document.getElementById(focused ?? "")?.focus();
    },
  };
  // The last dialog goes now, since its `close` event comes later and its ids are needed.
  shownDialog()?.close();
  document.querySelector("dialog")?.remove();
  dialog.rebuild();
  document.body.append(frame);
  // On closing, a dialog gives the focus back to what had it, and that should be the board.
  focusBoard();
  frame.showModal();
  return dialog;
}
