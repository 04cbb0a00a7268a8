// The list of keys in Settings, where each can be rebound.

import { button, make } from "../base/dom.js";
import { t } from "../base/words.js";
import { ACTIONS, bind, FIXED_KEYS, nameKey } from "../input/keys.js";
import { changeSettings } from "../storage/settings.js";

/** @import { Dialog } from "../base/dialog.js" */

/** @param {Dialog} dialog */
export function keyList(dialog) {
  const reset = button(t("keys.reset"), () => {
    changeSettings({ keys: {} });
    dialog.rebuild();
  });
  reset.id = "reset-keys";
  return make(
    "section",
    {},
    make("h3", {}, t("keys")),
    make("p", { className: "quiet" }, t("keys.line")),
    make("div", { className: "keys" }, ...ACTIONS.map((action) => keyRow(action, dialog))),
    reset,
  );
}

/** @param {string} action @param {Dialog} dialog */
function keyRow(action, dialog) {
  const [name, second] = action.split(".");
  const label = make(
    "span",
    { id: `action-${action}` },
    second ? t("keys.second", { way: t(name) }) : t(name),
  );
  const key = button(nameKey(action), () => {
    // Safari does not focus a button that is clicked.
    key.focus();
    key.textContent = t("keys.press");
    key.onkeydown = capture;
  });
  key.id = `key-${action}`;
  key.setAttribute("aria-labelledby", `${label.id} ${key.id}`);
  key.onblur = stopCapturing;

  function stopCapturing() {
    key.onkeydown = null;
    key.textContent = nameKey(action);
  }

  /** @param {KeyboardEvent} event */
  function capture(event) {
    const { code, ctrlKey, altKey, metaKey } = event;
    if (code === "Tab" || ctrlKey || altKey || metaKey) {
      return;
    }
    event.preventDefault();
    stopCapturing();
    if (!(code in FIXED_KEYS)) {
      bind(action, code === "Backspace" || code === "Delete" ? "" : code);
      dialog.rebuild();
    }
  }

  return make("div", { className: "row" }, label, key);
}
