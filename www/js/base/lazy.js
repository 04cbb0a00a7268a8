// Parts of the page that the first game does not need, and that load when they are first wanted.

import { loadDialogStyles } from "./dialog.js";
import { notify } from "./notices.js";
import { loadWordsFor, t } from "./words.js";

/**
 * Waits for a part's code, its words and the dialogs' styles.
 * @template Part @param {Promise<Part>} code @param {string[]} words Files in a language's folder.
 * @returns {Promise<Part | undefined>} Nothing if any of them failed, of which the player is told.
 */
export async function loadPart(code, ...words) {
  try {
    const [part] = await Promise.all([code, loadWordsFor(...words), loadDialogStyles()]);
    return part;
  } catch {
    notify("menu", t("fault.menu"));
    return undefined;
  }
}
