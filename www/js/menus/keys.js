// The list of keys in Settings, where each can be rebound.

import { button, make } from "../base/dom.js";
import { t } from "../base/words.js";
import { codeOf } from "../input/keyboard-layout.js";
import { ACTIONS, bind, FIXED_KEYS, nameKey, restoreKeys, unbind } from "../input/keys.js";

/** @import { Dialog } from "../base/dialog.js" */
/** @import { Action } from "../input/keys.js" */

/** @param {Dialog} dialog */
export function keyList(dialog) {
  const reset = button(t("keys.reset"), () => {
    restoreKeys();
    dialog.say("");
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

/** @param {Action} action */
function nameAction({ command, player }) {
  return player === undefined
    ? t(command)
    : t("keys.player", { way: t(command), player: player + 1 });
}

/** @param {Action} action @param {Dialog} dialog */
function keyRow(action, dialog) {
  const { name } = action;
  const label = make("span", { id: `action-${name}` }, nameAction(action));
  const key = button(nameKey(name), () => {
    // Safari does not focus a button that is clicked.
    key.focus();
    key.textContent = t("keys.press");
    key.onkeydown = capture;
  });
  key.id = `key-${name}`;
  key.setAttribute("aria-labelledby", `${label.id} ${key.id}`);
  key.onblur = stopCapturing;

  function stopCapturing() {
    key.onkeydown = null;
    key.textContent = nameKey(name);
  }

  /** @param {KeyboardEvent} event */
  function capture(event) {
    const code = codeOf(event);
    if (code === "Tab" || event.ctrlKey || event.altKey || event.metaKey) {
      return;
    }
    event.preventDefault();
    stopCapturing();
    let message = "";
    if (code === "Backspace" || code === "Delete") {
      unbind(name);
    } else if (!(code in FIXED_KEYS)) {
      const displaced = bind(name, event);
      message = displaced
        ? t("keys.taken", {
            key: nameKey(name),
            action: nameAction(displaced),
            other: nameKey(displaced.name),
          })
        : "";
    }
    dialog.say(message);
    dialog.rebuild();
  }

  return make("div", { className: "row" }, label, key);
}
