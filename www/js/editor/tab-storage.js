// What the editor keeps beside a draft, for as long as the tab lasts.

/** @typedef {{ past: string[], future: string[], unreadText: string }} Memory */

/** @param {string} id */
const keyOf = (id) => `snake.undo.${id}`;

/** @param {string} id @param {Memory} memory */
export function remember(id, { past, future, unreadText }) {
  try {
    sessionStorage.setItem(keyOf(id), JSON.stringify([past, future, unreadText]));
  } catch {
    // Storage is blocked or full. The drawing itself is not at stake.
  }
}

/** @param {string} id @returns {Memory} */
export function recall(id) {
  try {
    const [past, future, unreadText = ""] = JSON.parse(sessionStorage.getItem(keyOf(id)) ?? "");
    return { past: past.map(String), future: future.map(String), unreadText: String(unreadText) };
  } catch {
    return { past: [], future: [], unreadText: "" };
  }
}
