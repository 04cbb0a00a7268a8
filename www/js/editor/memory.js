// What can be undone in each draft, kept for as long as the tab is.

import { Internal } from "../../snake.js";

/** @param {string} id */
const keyOf = (id) => `snake.undo.${id}`;

/** @param {string} id That of the open draft. */
export function rememberEdits(id) {
  const edits = [Internal.draftHistory(false), Internal.draftHistory(true)];
  try {
    sessionStorage.setItem(keyOf(id), JSON.stringify(edits));
  } catch {
    // Storage is blocked or full. The drawing itself is not at stake.
  }
}

/** @param {string} id That of the open draft. */
export function recallEdits(id) {
  const [past, future] = storedEdits(id);
  Internal.recallDraft(past, future);
}

/** @param {string} id @returns {string[][]} */
function storedEdits(id) {
  try {
    const [past, future] = JSON.parse(sessionStorage.getItem(keyOf(id)) ?? "");
    return [past.map(String), future.map(String)];
  } catch {
    return [[], []];
  }
}
