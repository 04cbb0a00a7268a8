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

/** @param {() => void} listener Is called whenever another tab may have written. */
export function onOtherTab(listener) {
  listen(window, "storage", ({ key }) => key?.startsWith(PREFIX) && listener());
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

/**
 * Reads `name`, `name.2`, `name.3`… Those that cannot be read stay where they are, for the version
 * that wrote them or for someone to repair.
 * @template T @param {string} name @param {(text: string) => T} parse Throws an error with a code.
 * @returns {{ key: string, found: T[] }} The first key that is safe to write, and what was read.
 */
export function readSlots(name, parse) {
  /** @type {[string[], T[]]} */
  const [writable, found] = [[], []];
  for (let slot = 1; ; slot++) {
    const key = slot === 1 ? name : `${name}.${slot}`;
    const text = read(key);
    try {
      found.push(...(text === null ? [] : [parse(text)]));
      writable.push(key);
    } catch (error) {
      noteUnreadable(key, error);
    }
    if (text === null && slot > 1) {
      return { key: writable[0], found };
    }
  }
}

/** Says once, and not at every visit, that a key is set aside. @param {string} key @param {unknown} error */
function noteUnreadable(key, error) {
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

/** @param {string} text @returns {any} */
export function parseJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw dataError("damaged");
  }
}
