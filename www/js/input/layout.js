// A key has a place, named as on a US keyboard, and whatever the player's layout prints on it.

import { t } from "../base/words.js";
import { settings } from "../storage/settings.js";

/** What a Latin layout prints. Other scripts share their keys with the US letters. */
const LATIN = /^[\p{Script=Latin}\p{P}\p{S}\p{N}]$/u;
/** Keys that count as what the browser calls them, such as the arrows on a number pad. */
const NAMED = /^(Arrow\w+|Escape|Enter|Backspace)$/;

/** What a US keyboard prints on the keys whose codes do not say it. @type {Record<string, string>} */
const KEYCAPS = {
  ArrowUp: "↑",
  ArrowLeft: "←",
  ArrowDown: "↓",
  ArrowRight: "→",
  Backquote: "`",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
  IntlBackslash: "\\",
  Semicolon: ";",
  Quote: "'",
  Comma: ",",
  Period: ".",
  Slash: "/",
  Add: "+",
  Subtract: "-",
  Multiply: "*",
  Divide: "/",
  Decimal: ".",
  Control: "Ctrl",
  ContextMenu: "Menu",
};

/** What each place prints, as far as the browser has said or presses have shown. @type {Map<string, string>} */
const printed = new Map();

/** Only Chromium tells, and not in every frame. */
export async function askForLayout() {
  const { keyboard } =
    /** @type {{ keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */ (navigator);
  for (const [code, key] of (await keyboard?.getLayoutMap().catch(() => [])) ?? []) {
    learnKey({ code, key });
  }
}

/** @param {{ code: string, key: string, shiftKey?: boolean }} press */
export function learnKey({ code, key, shiftKey }) {
  if (!shiftKey && LATIN.test(key)) {
    printed.set(code, capital(key));
  }
}

/** ß has no capital of one letter. @param {string} key */
function capital(key) {
  return key.toUpperCase().length === 1 ? key.toUpperCase() : key;
}

/** @param {KeyboardEvent} press */
export function placeOf({ key, code }) {
  return NAMED.test(key) ? key : code;
}

/** The letter that a press stands for. @param {KeyboardEvent} press */
export function letterOf(press) {
  const isPrinted = LATIN.test(press.key) || press.key === "Dead";
  return isPrinted ? capital(press.key) : /^Key(.)$/.exec(placeOf(press))?.[1];
}

/** Where a letter is, or nothing if all that is known is that it has moved. @param {string} letter */
export function placeOfLetter(letter) {
  const [found] = [...printed].reverse().find(([, print]) => print === letter) ?? [];
  return found ?? (printed.has(`Key${letter}`) ? "" : `Key${letter}`);
}

/** What a press shows to be on its key, if that is a character. @param {KeyboardEvent} press */
export function printOf({ key }) {
  return /^\S$/u.test(key) ? capital(key) : undefined;
}

/** @param {string} place */
export function namePlace(place) {
  if (place === "" || place === "Space") {
    return t(place ? "key.space" : "key.none");
  }
  const [, modifier, hand] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(place) ?? [];
  if (modifier) {
    return t(hand === "Left" ? "key.left" : "key.right", { key: keycapOf(modifier) });
  }
  const name = settings.keyNames[place] ?? printed.get(place) ?? keycapOf(place);
  return place.startsWith("Numpad")
    ? `Num ${name}`
    : place.startsWith("Arrow")
      ? KEYCAPS[place]
      : name;
}

/** Keyboards in all our languages print such keys as Caps Lock in English. @param {string} code */
function keycapOf(code) {
  const bare = code.replace(/^(Key|Digit|Numpad)/, "");
  return KEYCAPS[bare] ?? bare.replace(/([a-z])([A-Z\d])/g, "$1 $2");
}
