// localStorage, which may be blocked, full, or hold what this version cannot read.

import { listen } from "../base/dom.js";

const PREFIX = "snake.";

/** Troubles met so far, each once. Some come before the page can show them. @type {Set<string>} */
const troubles = new Set();
/** @type {(trouble: string) => void} */
let tell = () => {};

/** @param {(trouble: string) => void} listener */
export function onTrouble(listener) {
  tell = listener;
  troubles.forEach((trouble) => void listener(trouble));
}

/** @param {"unavailable" | "shed" | "damaged" | "newer"} trouble */
export function report(trouble) {
  if (!troubles.has(trouble)) {
    troubles.add(trouble);
    tell(trouble);
  }
}

/** @template T @param {(storage: Storage) => T} use @param {T} fallback */
function access(use, fallback) {
  try {
    return use(localStorage);
  } catch (error) {
    // Whoever writes may yet make room, and reports if that fails.
    if (!(error instanceof DOMException && error.name === "QuotaExceededError")) {
      report("unavailable");
    }
    return fallback;
  }
}

/** @param {string} key */
export function read(key) {
  return access((storage) => storage.getItem(PREFIX + key), null);
}

/** @param {string} key @param {string} text @returns {boolean} Whether it was stored. */
export function write(key, text) {
  return access((storage) => {
    storage.setItem(PREFIX + key, text);
    return true;
  }, false);
}

/** @param {string} key */
export function remove(key) {
  access((storage) => storage.removeItem(PREFIX + key), undefined);
}

/** @param {(key: string) => void} listener Is told each key that another tab writes or removes. */
export function onOtherTab(listener) {
  listen(window, "storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) {
      listener(key.slice(PREFIX.length));
    }
  });
}

/** @param {string} start */
export function keysStarting(start) {
  const keys = access((storage) => Object.keys(storage), []);
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/**
 * Reads the first of `name`, `name.2`, `name.3`… that is empty or readable. The others stay where
 * they are, for the version that wrote them or for someone to repair.
 * @param {string} name @param {(text: string) => void} accept Throws if it cannot read the text.
 * @returns {string} The key that is safe to write.
 */
export function openSlot(name, accept) {
  for (let slot = 1; ; slot++) {
    const key = slot === 1 ? name : `${name}.${slot}`;
    const text = read(key);
    try {
      if (text !== null) {
        accept(text);
      }
      return key;
    } catch (error) {
      noteUnreadable(key, error);
    }
  }
}

/** Says once, and not at every visit, that a key is set aside. @param {string} key @param {unknown} error */
export function noteUnreadable(key, error) {
  const { code } = /** @type {{ code?: string }} */ (error);
  if (!code) {
    throw error;
  }
  if (read(`noted.${key}`) === null) {
    write(`noted.${key}`, code);
    report(code === "data.newer" ? "newer" : "damaged");
  }
}

/** An error like those that the wasm module throws for data. @param {"damaged" | "newer" | "large"} cause */
export function dataError(cause) {
  return Object.assign(new Error(`unreadable data: ${cause}`), { code: `data.${cause}` });
}
