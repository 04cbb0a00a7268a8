// Which device the player is using, so that prompts can name it.

/** @typedef {"keyboard" | "touch" | "gamepad"} Device */

/** @type {Device} */
const DEFAULT_DEVICE = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";

/** @type {Device} */
let current = DEFAULT_DEVICE;
/** @type {(() => void)[]} */
const listeners = [];

export function device() {
  return current;
}

/** @param {Device} used */
export function useDevice(used = DEFAULT_DEVICE) {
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
