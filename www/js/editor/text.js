// A draft as text: to copy, to paste into, and to save or open as a file.

import { Internal } from "../../snake.js";
import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { vocabulary } from "../base/rules.js";
import { explain, t } from "../base/words.js";
import { buttonRow } from "../menus/fields.js";
import { filePicker, saveFile } from "../menus/files.js";

/** @import { Desk } from "./desk.js" */

/** A button that opens a level's file, and its picker. @param {(text: string) => void} use @param {(message: string) => void} say */
export function fileOpener(use, say) {
  return filePicker(t("text.open"), ".txt,text/plain", (file) => readText(file).then(use), say);
}

/** Notepad's "Unicode" is UTF-16, which `Blob.text` would garble. @param {Blob} file @returns {Promise<string>} */
function readText(file) {
  return new Promise((resolve, reject) => {
    if (file.size > vocabulary().limits.level) {
      return reject({ code: "level.large" });
    }
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/** What was typed and could not be read. It waits, while the draft stays as it was. @type {{ over: string, text: string } | undefined} */
let unread;

/** @param {Desk} desk */
export function openText(desk) {
  const field = make("textarea", {
    id: "level-text",
    value: unread?.over === desk.draft.text ? unread.text : desk.draft.text,
    rows: 12,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    ariaLabel: t("editor.text"),
  });
  // Under the field, so that it does not push what is being typed about.
  const line = make("p", { id: "text-line", className: "quiet" }, t("text.line"));
  line.setAttribute("role", "status");
  /** @param {string} message */
  const say = (message) => line.replaceChildren(message);

  let isReading = false;
  function read() {
    [unread, isReading] = [undefined, true];
    try {
      desk.edit(() => Internal.replaceDraft(field.value));
      say(t("text.line"));
    } catch (error) {
      unread = { over: desk.draft.text, text: field.value };
      say(explain(error));
    }
    isReading = false;
    field.ariaInvalid = String(unread !== undefined);
    line.classList.toggle("amiss", unread !== undefined);
  }

  async function copy() {
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      say(t("text.copied"));
    } catch {
      say(t("text.selected"));
    }
  }

  function save() {
    saveFile(`${desk.draft.name || t("editor.untitled")}.txt`, field.value, "text/plain");
  }

  /** @param {string} text */
  function take(text) {
    field.value = text;
    read();
  }

  field.oninput = read;
  desk.onChange = () => {
    // Only another tab makes a change that does not come from here.
    if (!isReading && !unread) {
      field.value = desk.draft.text;
    }
  };
  read();
  const buttons = [button(t("text.copy"), copy), button(t("text.save"), save)];
  openDialog("editor.text", () => [field, line, buttonRow(...buttons, ...fileOpener(take, say))], {
    key: "editor.done",
  });
}
