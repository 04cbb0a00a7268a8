// A draft as text: to copy, to paste into, and to save or open as a file.

import { Internal } from "../../snake.js";
import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { vocabulary } from "../base/rules.js";
import { explain, t } from "../base/words.js";
import { buttonRow } from "../menus/fields.js";
import { filePicker, saveFile } from "../menus/files.js";

/** @import { EditorState } from "./editor-state.js" */

/** A new draft: the largest map that a finger can paint on the smallest phone without zooming in. */
export const BLANK = `speed: manual

${".........\n".repeat(4)}.@.......
${".........\n".repeat(4)}`;

/**
 * A button that opens a level's file, and its picker.
 * @param {(text: string) => void} use @param {(message: string) => void} say
 */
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
    reader.onload = () => {
      // The reader puts U+FFFD for bytes that are not Unicode.
      const text = String(reader.result);
      return /[\ufffd\0]/.test(text) ? reject({ code: "level.encoding" }) : resolve(text);
    };
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}

/**
 * Whether what is pasted is a whole level, and no part to add to a text.
 * @param {string} pasted @param {string} text
 */
function replacesAll(pasted, text) {
  const isLink = /(level|replay)=|^\s*[\w-]{20,}\s*$/.test(pasted);
  try {
    const { code, height } = Internal.describeDraft(pasted);
    return (isLink && code !== null) || (text === BLANK && (code !== null || height > 1));
  } catch (error) {
    // A level with an error is still one, and the error's line is easier to find in it alone.
    return text === BLANK && /** @type {{ code: string }} */ (error).code !== "level.none";
  }
}

/** @param {EditorState} state */
export function openText(state) {
  const field = make("textarea", {
    id: "level-text",
    value: state.unreadText || state.draft.text,
    rows: 12,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    ariaLabel: t("editor.text"),
  });
  // Under the field, so that it does not push what is being typed about.
  const message = make("p", { id: "text-line", className: "quiet" });
  const discard = button(t("text.discard"), () => take(state.draft.text));
  message.setAttribute("role", "status");
  field.setAttribute("autocorrect", "off");
  field.setAttribute("aria-describedby", message.id);
  /** The line that the message is about, counted from 1, or 0. */
  let markedLine = 0;

  /** @param {string} words */
  function say(words, isAmiss = false) {
    message.replaceChildren(words);
    message.classList.toggle("amiss", isAmiss);
  }

  function read() {
    state.onChange = () => {};
    try {
      state.edit((editor) => editor.replace(field.value));
      const { wrongSolution } = state.status;
      const lines = wrongSolution ? field.value.split("\n") : [];
      state.unreadText = "";
      markedLine = lines.findIndex((line) => /^\W*solution/i.test(line)) + 1;
      say(t(wrongSolution ? "editor.solution.wrong" : "text.line"), wrongSolution);
    } catch (error) {
      state.unreadText = field.value;
      markedLine = /** @type {{ line?: number }} */ (error).line ?? 0;
      say(explain(error), true);
    }
    state.onChange = followOtherTab;
    field.ariaInvalid = String(state.unreadText !== "");
    field.style.setProperty("--marked-line", markedLine ? String(markedLine) : null);
    discard.hidden = !state.unreadText;
  }

  function followOtherTab() {
    if (!state.unreadText) {
      field.value = state.draft.text;
    }
  }

  function selectMarkedLine() {
    const lines = field.value.split("\n").slice(0, markedLine);
    const end = lines.join("\n").length;
    field.focus();
    if (markedLine) {
      field.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
      field.scrollTop = (markedLine - 2) * Number.parseFloat(getComputedStyle(field).lineHeight);
    }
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
    saveFile(`${state.draft.name || t("editor.untitled")}.txt`, field.value, "text/plain");
  }

  /** @param {string} text */
  function take(text) {
    field.value = text;
    read();
    selectMarkedLine();
  }

  field.oninput = read;
  field.onpaste = ({ clipboardData }) => {
    if (replacesAll(clipboardData?.getData("text") ?? "", field.value)) {
      field.select();
    }
  };
  read();
  const files = [button(t("text.save"), save), ...fileOpener(take, (words) => say(words, true))];
  const buttons = buttonRow(button(t("text.copy"), copy), ...files, discard);
  const dialog = openDialog("editor.text", () => [field, message, buttons], { key: "editor.done" });
  const done = /** @type {HTMLElement} */ (field.closest("dialog")?.querySelector(".primary"));
  done.onclick = () => {
    if (!state.unreadText) {
      return dialog.close();
    }
    read();
    message.prepend(`${t("text.mend")} `);
    selectMarkedLine();
  };
}
