// A browser may evict a site's storage, unless it has agreed to keep it.

import { hasTrouble } from "./store.js";

let hasAsked = false;

/** Asks once in a visit. Firefox puts the question to the player, so call it only at rest. */
export function askToPersist() {
  if (!hasAsked && parent === window) {
    hasAsked = true;
    // There is no `storage` without HTTPS, and it rejects where site data is blocked.
    navigator.storage?.persist().catch(() => {});
  }
}

/** Whether what is stored stays until the player removes it. */
export async function isProgressSafe() {
  const isPersistent = await navigator.storage?.persisted().catch(() => false);
  return isPersistent === true && !hasTrouble("unavailable");
}
