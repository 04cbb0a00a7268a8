// The player's choices. Only those that were made are stored, so defaults can improve.

import { visitSettings } from "../base/host.js";
import { loadWords } from "../base/words.js";
import { dataError, keysStarting, onOtherTab, parseJson, read, report, write } from "./store.js";

const VERSION = 1;

const DEFAULTS = {
  /** Nothing means the preset's own. */
  theme: "",
  /** Day or night. Nothing means the system's. */
  light: "",
  /** The name of its colour. Nothing means the theme's own. */
  snake: "",
  /** Nothing means the browser's. */
  language: "",
  volume: 0.6,
  /** The tune's share of `volume`. */
  music: 0.7,
  muted: false,
  vibration: true,
  pad: false,
  large: false,
  /** The running clock, and splits. */
  clock: false,
  hints: false,
  overlay: true,
  /** The rounds that win a match. */
  firstTo: 3,
  /** Key codes by action, where they are not the usual ones. @type {Record<string, string>} */
  keys: {},
  /** What is printed on those keys, by code. @type {Record<string, string>} */
  keyNames: {},
  /** The rules last chosen in the menu, and when. */
  rules: "",
  chosenAt: 0,
  /** The name of the mix that "Surprise me" picked last. */
  surprise: "",
};

/** They suit one device, or would turn the next game into a helped one, so no import changes them. */
const NOT_IMPORTED = [
  ...["light", "volume", "music", "muted", "vibration", "pad", "large", "keys", "keyNames"],
  ...["hints", "overlay"],
];

/** @typedef {typeof DEFAULTS} Settings */

/** @type {Partial<Settings>} */
let chosen = {};
/** The choices that found no room, and so are newer than those in storage. @type {Partial<Settings>} */
let unstored = {};
/** What the address asks for, until the player chooses otherwise. @type {Partial<Settings>} */
const forVisit = { ...visitSettings };
/** @type {((changes: Partial<Settings>) => void)[]} */
const listeners = [];

/**
 * Settings are read before the core has loaded, to know the language, so its keeper cannot do this.
 * @returns {string} The key to write them to, which is never one that could not be read.
 */
function load() {
  const keys = keysStarting("settings").sort();
  const readable = keys.filter((key) => readSettings(key));
  chosen = Object.assign({}, chosen, ...readable.map(readSettings).reverse(), unstored);
  return readable[0] ?? (keys.length ? `${keys.at(-1)}.2` : "settings");
}

/** Tells the player once, and not at every visit, if they cannot be read. @param {string} key */
function readSettings(key) {
  try {
    return checkSettings(parseJson(read(key) ?? "{}"));
  } catch (error) {
    const { code } = /** @type {{ code: string }} */ (error);
    if (read(`noted.${key}`) === null) {
      write(`noted.${key}`, code);
      report(code === "data.newer" ? "newer" : "damaged");
    }
    return undefined;
  }
}

load();

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...chosen, ...forVisit };

// Without this, two tabs would each write their own idea of the keys over the other's.
onOtherTab(() => {
  const before = JSON.stringify(chosen);
  load();
  if (JSON.stringify(chosen) !== before) {
    catchUp();
  }
});

/** @param {unknown} value @returns {value is Record<string, unknown>} */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} data @returns {Partial<Settings>} */
export function checkSettings(data) {
  if (!isObject(data)) {
    throw dataError("damaged");
  }
  if (Number(data.version) > VERSION) {
    throw dataError("newer");
  }
  const { keys, keyNames, volume, music } = { ...DEFAULTS, ...data };
  const hasTypes = Object.entries(DEFAULTS).every(
    ([name, usual]) => !(name in data) || typeof data[name] === typeof usual,
  );
  const hasKeys = [keys, keyNames].every(
    (texts) => isObject(texts) && Object.values(texts).every((text) => typeof text === "string"),
  );
  if (!hasTypes || !hasKeys || [volume, music].some((gain) => gain < 0 || gain > 1)) {
    throw dataError("damaged");
  }
  return data;
}

/** The choices that were made, in their stored form. */
export function chosenSettings() {
  return { ...chosen, version: VERSION };
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  store(changes);
  tell(changes);
}

/** Takes the choices of another browser, where none was made here. @param {Partial<Settings>} theirs */
export function adoptSettings(theirs) {
  const imported = Object.entries(theirs).filter(([name]) => !NOT_IMPORTED.includes(name));
  store({}, Object.fromEntries(imported));
  return catchUp();
}

/** Puts into effect what was chosen elsewhere. If a language fails to load, the old words stay. */
async function catchUp() {
  const { language } = { ...settings, ...chosen, ...forVisit };
  if (language !== settings.language) {
    await loadWords(language).catch(() => {});
  }
  tell({});
}

/** @param {Partial<Settings>} changes @param {Partial<Settings>} fallbacks For what was never chosen. */
function store(changes, fallbacks = {}) {
  // Reading first keeps what another tab has chosen meanwhile.
  const key = load();
  chosen = { ...fallbacks, ...chosen, ...changes };
  if (write(key, JSON.stringify(chosenSettings()))) {
    unstored = {};
  } else {
    Object.assign(unstored, changes);
    report("unavailable");
  }
}

/** @param {Partial<Settings>} changes */
function tell(changes) {
  for (const name of Object.keys(changes)) {
    Reflect.deleteProperty(forVisit, name);
  }
  Object.assign(settings, chosen, forVisit);
  for (const listener of listeners) {
    listener(changes);
  }
}

/** @param {(changes: Partial<Settings>) => void} listener Is told what the player has just chosen here. */
export function onSettings(listener) {
  listeners.push(listener);
}
