// Which key does what. Steering keys and rebound keys are matched by `code`, so WASD is the same four
// keys in any layout. A command is matched by its letter, wherever the layout puts that.

import { changeSettings, settings } from "../storage/settings.js";
import { DIRECTIONS } from "./direction.js";
import { characterOf, codeOf, codeOfLetter, labelOfCode, letterOf } from "./keyboard-layout.js";

/**
 * @typedef {object} Action
 * @property {string} name Its key in `settings.keys`.
 * @property {string} command
 * @property {number} [player]
 * @property {string} [code] Its default key, unless it has a letter.
 * @property {string} [letter]
 */

/** Each player's default keys, in the order of `DIRECTIONS`. */
const KEY_SETS = [
  ["KeyW", "KeyA", "KeyS", "KeyD"],
  ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"],
  ["KeyI", "KeyJ", "KeyK", "KeyL"],
  ["Numpad8", "Numpad4", "Numpad5", "Numpad6"],
];
/** One person can steer with the first two sets of keys. The other sets work only when their players play. */
const SETS_ALWAYS_IN_USE = 2;

const LETTERS = {
  pause: "P",
  restart: "R",
  undo: "Z",
  save: "K",
  mute: "M",
  autopilot: "O",
  fastForward: "F",
  hints: "H",
};

/** Where two actions have the same default key, the earlier gets it. @type {Action[]} */
export const ACTIONS = [
  ...KEY_SETS.flatMap((codes, player) =>
    DIRECTIONS.map((command, way) => ({
      name: steeringName(command, player),
      command,
      player,
      code: codes[way],
    })),
  ),
  { name: "boost", command: "boost", code: "Space" },
  ...Object.entries(LETTERS).map(([name, letter]) => ({ name, command: name, letter })),
];

/** These cannot be rebound, so that there is always a way to stop and to go on. @type {Record<string, string>} */
export const FIXED_KEYS = {
  Escape: "escape",
  Enter: "confirm",
  NumpadEnter: "confirm",
  Backspace: "undo",
};

/** @param {string} direction @param {number} player */
function steeringName(direction, player) {
  return `${direction}.${player + 1}`;
}

/** The keys that the player chose. Release 1.0 stored `up.1` as `up.second`, and `up.2` as `up`. */
function chosenKeys() {
  const keys = { ...settings.keys };
  for (const direction of DIRECTIONS) {
    for (const [player, former] of [`${direction}.second`, direction].entries()) {
      if (former in keys) {
        keys[steeringName(direction, player)] = keys[former];
        delete keys[former];
      }
    }
  }
  return keys;
}

/** The actions in use among so many people. K saves, unless a third person steers with it. @param {number} people */
function actionsFor(people) {
  return ACTIONS.filter(({ player = 0 }) => player < Math.max(people, SETS_ALWAYS_IN_USE)).map(
    (action) => (action.letter ? { ...action, letter: freeLetter(action.letter) } : action),
  );
}

/**
 * A letter that is on a steering key is swapped for that key's US letter. Dvorak has O where
 * the US has S, so there the autopilot is on S.
 * @param {string} letter @returns {string}
 */
function freeLetter(letter) {
  const code = codeOfLetter(letter);
  const way = KEY_SETS[0].indexOf(code);
  const steers = way >= 0 && !(steeringName(DIRECTIONS[way], 0) in chosenKeys());
  return steers ? freeLetter(code.slice(-1)) : letter;
}

/** How many people play, at the least, when an action is in use. @param {string} name */
function peopleFor(name) {
  return (ACTIONS.find((action) => action.name === name)?.player ?? 0) + 1;
}

/** The number pad is the fourth player's even without Num Lock. @param {KeyboardEvent} press @param {number} people */
function codeFor(press, people) {
  const isOnPad = people === KEY_SETS.length && /^Numpad\d/.test(press.code);
  return isOnPad ? press.code : codeOf(press);
}

/** @param {KeyboardEvent} press @param {number} people @returns {Action | undefined} */
export function actionOf(press, people) {
  const [keys, code, letter] = [chosenKeys(), codeFor(press, people), letterOf(press)];
  if (code in FIXED_KEYS) {
    return { name: code, command: FIXED_KEYS[code] };
  }
  const actions = actionsFor(people);
  /** @param {string} wanted */
  const chosenFor = (wanted) => actions.find(({ name }) => wanted && keys[name] === wanted);
  /** @param {Action} action */
  const isDefault = (action) => (action.letter ? action.letter === letter : action.code === code);
  return (
    chosenFor(press.code) ??
    chosenFor(code) ??
    actions.find((action) => !(action.name in keys) && isDefault(action))
  );
}

/**
 * The action of a press with Ctrl, Alt or Cmd. All but undo and redo are left to the browser.
 * @param {KeyboardEvent} press @returns {Action | undefined}
 */
export function shortcutOf(press) {
  const letter = press.altKey ? "" : letterOf(press);
  // Cmd+Y is the browser's history, on a Mac.
  if (letter === "Z" || (letter === "Y" && press.ctrlKey)) {
    const command = letter === "Z" && !press.shiftKey ? "undo" : "redo";
    return { name: command, command };
  }
  return undefined;
}

/** The code of an action's key, or nothing if it has none. @param {string} name */
function keyOf(name) {
  const [keys, actions] = [chosenKeys(), actionsFor(peopleFor(name))];
  const taken = new Set(actions.map((action) => keys[action.name]));
  for (const action of actions.filter((other) => !(other.name in keys))) {
    const code = action.code ?? codeOfLetter(action.letter ?? "");
    keys[action.name] = taken.has(code) ? "" : code;
    taken.add(code);
  }
  return keys[name];
}

/**
 * Gives an action the key that was pressed. An action that had that key gets this one's old key.
 * @param {string} name @param {KeyboardEvent} press @returns {Action | undefined} That other action.
 */
export function bind(name, press) {
  const people = peopleFor(name);
  const [code, character] = [codeFor(press, people), characterOf(press)];
  const holder = actionOf(press, people) ?? actionOf(press, KEY_SETS.length);
  changeSettings({
    keys: { ...chosenKeys(), ...(holder && { [holder.name]: keyOf(name) }), [name]: code },
    keyNames: { ...settings.keyNames, ...(character && { [code]: character }) },
  });
  return holder?.name === name ? undefined : holder;
}

/** @param {string} name */
export function unbind(name) {
  changeSettings({ keys: { ...chosenKeys(), [name]: "" } });
}

export function restoreKeys() {
  changeSettings({ keys: {}, keyNames: {} });
}

/** @param {string} name An action's. */
export function nameKey(name) {
  // A letter's name is known even while its code is not.
  const letter = actionsFor(1).find((action) => action.name === name)?.letter;
  const isCodeUnknown = letter && !(name in settings.keys) && !codeOfLetter(letter);
  return isCodeUnknown ? letter : labelOfCode(keyOf(name));
}

/** @param {number} player */
export function nameSteeringKeys(player) {
  const names = DIRECTIONS.map((direction) => nameKey(steeringName(direction, player)));
  const isOnPad = names.every((name) => name.startsWith("Num "));
  return names.join(" ").replaceAll(" Num ", isOnPad ? " " : " Num ");
}
