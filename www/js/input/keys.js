// Which key does what. Keys are known by their place, so WASD works in any layout.

import { t } from "../base/words.js";
import { changeSettings, settings } from "../storage/settings.js";

/** @type {Record<string, string>} */
const USUAL_KEYS = {
  up: "ArrowUp",
  left: "ArrowLeft",
  down: "ArrowDown",
  right: "ArrowRight",
  "up.second": "KeyW",
  "left.second": "KeyA",
  "down.second": "KeyS",
  "right.second": "KeyD",
  boost: "Space",
  pause: "KeyP",
  restart: "KeyR",
  save: "KeyK",
  mute: "KeyM",
  autopilot: "KeyO",
  fastForward: "KeyF",
  hints: "KeyH",
};

/** These cannot be rebound, so that there is always a way to stop and to go on. @type {Record<string, string>} */
export const FIXED_KEYS = { Escape: "pause", Enter: "confirm", NumpadEnter: "confirm" };

export const ACTIONS = Object.keys(USUAL_KEYS);

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "↑", ArrowLeft: "←", ArrowDown: "↓", ArrowRight: "→" };

/** @param {string} action */
function keyOf(action) {
  return settings.keys[action] ?? USUAL_KEYS[action];
}

/** @param {string} code @returns {string | undefined} */
export function actionOf(code) {
  return FIXED_KEYS[code] ?? ACTIONS.find((action) => code && keyOf(action) === code);
}

/** Gives an action a key, or none. An action that had the key gets this one's old key. @param {string} action @param {string} code */
export function bind(action, code) {
  const holder = actionOf(code);
  changeSettings({
    keys: { ...settings.keys, ...(holder && { [holder]: keyOf(action) }), [action]: code },
  });
}

/** @param {string} action */
export function nameKey(action) {
  const code = keyOf(action);
  if (code === "" || code === "Space") {
    return t(code ? "key.space" : "key.none");
  }
  return ARROWS[code] ?? code.replace(/^(Key|Digit)/, "");
}

/** The four keys of one set. @param {"" | ".second"} set */
export function nameSteeringKeys(set) {
  return ["up", "left", "down", "right"].map((way) => nameKey(way + set)).join(" ");
}
