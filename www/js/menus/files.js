// Files, to the player and from them.

import { shownDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { explain, t } from "../base/words.js";

/** @param {string} name @param {string} text @param {string} type */
export function saveFile(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  make("a", { href, download: name }).click();
  // Safari reads the file only once its own prompt is answered.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  if (parent !== window) {
    offerAsText(name, text);
  }
}

/**
 * A sandboxed frame drops a download without a word, and no API tells whether it did.
 * @param {string} name @param {string} text
 */
function offerAsText(name, text) {
  const field = make("textarea", { value: text, readOnly: true, rows: 3, ariaLabel: name });
  field.onfocus = () => field.select();
  const message = shownDialog()?.querySelector(".dialog-message");
  message?.replaceChildren(t("file.framed", { name }), field);
}

/**
 * A button that asks for a file, and its hidden picker.
 * @param {string} label @param {string} accept @param {(file: File) => Promise<void>} use
 * @param {(message: string) => void} say Is told why a file was of no use.
 */
export function filePicker(label, accept, use, say) {
  const picker = make("input", { type: "file", accept, hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    // Or else the same file could not be picked again.
    picker.value = "";
    try {
      if (file) {
        await use(file);
      }
    } catch (error) {
      say(error instanceof DOMException ? t("file.unreadable") : explain(error));
    }
  };
  return [button(label, () => picker.click()), picker];
}
