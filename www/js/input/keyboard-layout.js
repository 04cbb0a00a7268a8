// A key has a code, which names its position on a US keyboard, and a character that depends on the
// player's layout. This learns which goes with which, and labels keys.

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

/** The character of each code, as far as the browser has said or presses have shown. @type {Map<string, string>} */
const characters = new Map();

/** Only Chromium reports the layout, and not in every iframe. */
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
    characters.set(code, capital(key));
  }
}

/** ß has no capital of one letter. @param {string} key */
function capital(key) {
  return key.toUpperCase().length === 1 ? key.toUpperCase() : key;
}

/** @param {KeyboardEvent} press */
export function codeOf({ key, code }) {
  return NAMED.test(key) ? key : code;
}

/** The letter that a press stands for. @param {KeyboardEvent} press */
export function letterOf(press) {
  const isLatin = LATIN.test(press.key) || press.key === "Dead";
  return isLatin ? capital(press.key) : /^Key(.)$/.exec(codeOf(press))?.[1];
}

/** The code of a letter's key, or nothing if all that is known is that it has moved. @param {string} letter */
export function codeOfLetter(letter) {
  const [found] = [...characters].reverse().find(([, character]) => character === letter) ?? [];
  return found ?? (characters.has(`Key${letter}`) ? "" : `Key${letter}`);
}

/** The character that a press types, if any. @param {KeyboardEvent} press */
export function characterOf({ key }) {
  return /^\S$/u.test(key) ? capital(key) : undefined;
}

/** @param {string} code */
export function labelOfCode(code) {
  if (code === "" || code === "Space") {
    return t(code ? "key.space" : "key.none");
  }
  const [, modifier, hand] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code) ?? [];
  if (modifier) {
    return t(hand === "Left" ? "key.left" : "key.right", { key: keycapOf(modifier) });
  }
  const name = settings.keyNames[code] ?? characters.get(code) ?? keycapOf(code);
  return code.startsWith("Numpad")
    ? `Num ${name}`
    : code.startsWith("Arrow")
      ? KEYCAPS[code]
      : name;
}

/** Keyboards in all our languages print such keys as Caps Lock in English. @param {string} code */
function keycapOf(code) {
  const bare = code.replace(/^(Key|Digit|Numpad)/, "");
  return KEYCAPS[bare] ?? bare.replace(/([a-z])([A-Z\d])/g, "$1 $2");
}
