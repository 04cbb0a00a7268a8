// Which device the player is using, so that prompts can name it.

/** @typedef {"keyboard" | "touch" | "gamepad"} Device */

/** @type {Device} */
const BUILT_IN = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";

/** @type {Device} */
let current = BUILT_IN;
/** @type {(() => void)[]} */
const listeners = [];

export function device() {
  return current;
}

/** @param {Device} used */
export function useDevice(used = BUILT_IN) {
  if (used !== current) {
    current = used;
    document.body.classList.toggle("gamepad", used === "gamepad");
    for (const listener of listeners) {
      listener();
    }
  }
}

/** @param {() => void} listener */
export function onDevice(listener) {
  listeners.push(listener);
}
