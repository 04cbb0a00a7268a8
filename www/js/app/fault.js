// What the page says when the game cannot load, or cannot go on.

import { shownDialog } from "../base/dialog.js";
import { button, element, halt, make } from "../base/dom.js";
import { withHostKeys } from "../base/host.js";
import { t } from "../base/words.js";

/** @param {unknown} error */
export function showLoadFailure(error) {
  stopAndShow(t(typeof WebAssembly === "undefined" ? "fault.noWasm" : "fault.load"), error);
}

/** A Rust panic reaches JavaScript as a wasm trap, and leaves the module unfit for use. */
export function catchPanics() {
  /** @param {unknown} error */
  const showIfPanic = (error) => {
    if (error instanceof WebAssembly.RuntimeError) {
      // Another seed opens a new game, in case the saved one is what panics.
      const startAfresh = () => location.assign(withHostKeys(`?seed=${Date.now() % 1e9}`));
      stopAndShow(t("fault.panic"), error, button(t("newGame"), startAfresh));
    }
  };
  addEventListener("error", (event) => showIfPanic(event.error));
  addEventListener("unhandledrejection", (event) => showIfPanic(event.reason));
}

/** @param {string} message @param {unknown} error @param {HTMLElement[]} buttons Beside Reload. */
function stopAndShow(message, error, ...buttons) {
  halt.abort();
  shownDialog()?.close();
  document.body.dataset.phase = "fault";
  const reload = button(t("reload"), () => location.reload(), "primary");
  element("fault").replaceChildren(
    make("p", {}, message),
    make("p", { className: "quiet", lang: "en" }, String(error)),
    make("div", { className: "buttons" }, reload, ...buttons),
  );
}
