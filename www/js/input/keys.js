// Which key does what. Steering goes by place, so WASD is the same four keys in any layout. A command
// goes by its letter, wherever the layout puts it. A key that the player chose goes by place.

import { changeSettings, settings } from "../storage/settings.js";
import { DIRECTIONS } from "./direction.js";
import { letterOf, namePlace, placeOf, placeOfLetter, printOf } from "./layout.js";

/**
 * @typedef {object} Action
 * @property {string} name What a chosen key is stored under.
 * @property {string} command
 * @property {number} [player]
 * @property {string} [place] Its usual key, unless it has a letter.
 * @property {string} [letter]
 */

/** Each player's usual keys, in the order of `DIRECTIONS`. */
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

/** Where two actions have the same usual key, the earlier gets it. @type {Action[]} */
export const ACTIONS = [
  ...KEY_SETS.flatMap((places, player) =>
    DIRECTIONS.map((command, way) => ({
      name: steering(command, player),
      command,
      player,
      place: places[way],
    })),
  ),
  { name: "boost", command: "boost", place: "Space" },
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
function steering(direction, player) {
  return `${direction}.${player + 1}`;
}

/** The keys that the player chose. Release 1.0 stored `up.1` as `up.second`, and `up.2` as `up`. */
function chosenKeys() {
  const keys = { ...settings.keys };
  for (const direction of DIRECTIONS) {
    for (const [player, former] of [`${direction}.second`, direction].entries()) {
      if (former in keys) {
        keys[steering(direction, player)] = keys[former];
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
 * A letter that is on a steering key changes places with that key's US letter. Dvorak has O where
 * the US has S, so there the autopilot is on S.
 * @param {string} letter @returns {string}
 */
function freeLetter(letter) {
  const place = placeOfLetter(letter);
  const way = KEY_SETS[0].indexOf(place);
  const steers = way >= 0 && !(steering(DIRECTIONS[way], 0) in chosenKeys());
  return steers ? freeLetter(place.slice(-1)) : letter;
}

/** How many people play, at the least, when an action is in use. @param {string} name */
function peopleFor(name) {
  return (ACTIONS.find((action) => action.name === name)?.player ?? 0) + 1;
}

/** The number pad is the fourth player's even without Num Lock. @param {KeyboardEvent} press @param {number} people */
function placeFor(press, people) {
  const isOnPad = people === KEY_SETS.length && /^Numpad\d/.test(press.code);
  return isOnPad ? press.code : placeOf(press);
}

/** @param {KeyboardEvent} press @param {number} people @returns {Action | undefined} */
export function actionOf(press, people) {
  const [keys, place, letter] = [chosenKeys(), placeFor(press, people), letterOf(press)];
  if (place in FIXED_KEYS) {
    return { name: place, command: FIXED_KEYS[place] };
  }
  const actions = actionsFor(people);
  /** @param {string} code */
  const chosenFor = (code) => actions.find(({ name }) => code && keys[name] === code);
  /** @param {Action} action */
  const isUsual = (action) => (action.letter ? action.letter === letter : action.place === place);
  return (
    chosenFor(press.code) ??
    chosenFor(place) ??
    actions.find((action) => !(action.name in keys) && isUsual(action))
  );
}

/**
 * The action of a press with Ctrl, Alt or Cmd. All but undo and redo are left to the browser.
 * @param {KeyboardEvent} press @returns {Action | undefined}
 */
export function chordOf(press) {
  const letter = press.altKey ? "" : letterOf(press);
  return letter === "Z" ? { name: "undo", command: "undo" } : undefined;
}

/** Where an action's key is, or nothing if it has none. @param {string} name */
function keyOf(name) {
  const [keys, actions] = [chosenKeys(), actionsFor(peopleFor(name))];
  const taken = new Set(actions.map((action) => keys[action.name]));
  for (const action of actions.filter((other) => !(other.name in keys))) {
    const place = action.place ?? placeOfLetter(action.letter ?? "");
    keys[action.name] = taken.has(place) ? "" : place;
    taken.add(place);
  }
  return keys[name];
}

/**
 * Gives an action the key that was pressed. An action that had that key gets this one's old key.
 * @param {string} name @param {KeyboardEvent} press @returns {Action | undefined} That other action.
 */
export function bind(name, press) {
  const people = peopleFor(name);
  const [place, print] = [placeFor(press, people), printOf(press)];
  const holder = actionOf(press, people) ?? actionOf(press, KEY_SETS.length);
  changeSettings({
    keys: { ...chosenKeys(), ...(holder && { [holder.name]: keyOf(name) }), [name]: place },
    keyNames: { ...settings.keyNames, ...(print && { [place]: print }) },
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
  // A letter's name is known even while its place is not.
  const letter = actionsFor(1).find((action) => action.name === name)?.letter;
  const isPlaceUnknown = letter && !(name in settings.keys) && !placeOfLetter(letter);
  return isPlaceUnknown ? letter : namePlace(keyOf(name));
}

/** @param {number} player */
export function nameSteeringKeys(player) {
  const names = DIRECTIONS.map((direction) => nameKey(steering(direction, player)));
  const isOnPad = names.every((name) => name.startsWith("Num "));
  return names.join(" ").replaceAll(" Num ", isOnPad ? " " : " Num ");
}
