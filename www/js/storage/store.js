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

/** @param {string} trouble */
export function report(trouble) {
  if (!troubles.has(trouble)) {
    troubles.add(trouble);
    tell(trouble);
  }
}

/** @param {string} trouble */
export function hasTrouble(trouble) {
  return troubles.has(trouble);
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

/** @param {() => void} listener Is called whenever another tab may have written, or cleared storage. */
export function onOtherTab(listener) {
  listen(window, "storage", ({ key }) => (key === null || key.startsWith(PREFIX)) && listener());
  // Firefox and Safari bring a page back from their cache without the events that it missed.
  listen(window, "pageshow", ({ persisted }) => persisted && listener());
}

/** @param {string} start */
export function keysStarting(start) {
  const keys = access((storage) => Object.keys(storage), []);
  return keys
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));
}

/** An error like those that the wasm module throws for data. @param {"damaged" | "newer" | "large"} cause */
export function dataError(cause) {
  return Object.assign(new Error(`unreadable data: ${cause}`), { code: `data.${cause}` });
}

/** @param {string} text @returns {any} */
export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw dataError("damaged");
  }
}
