// Notes an arrow or a swipe that comes while the game loads, as `body[data-heard]`. It runs apart from
// the other scripts, so that it can be in the page itself. app/early-start.js acts on the note.

import { DIRECTIONS, directionOf } from "./direction.js";

const LETTERS = ["KeyW", "KeyA", "KeyS", "KeyD"];
const SWIPE_PIXELS = 24;

const { dataset } = document.body;
let touchedAt = [0, 0];

/** Once the game has loaded, any press takes the place of the early one. @param {string} [direction] */
function hear(direction) {
  if (dataset.phase !== "loading") {
    delete dataset.heard;
  } else if (direction) {
    dataset.heard = direction;
  }
}

addEventListener("keydown", ({ key, code, repeat, altKey, ctrlKey, metaKey }) => {
  if (!repeat && !altKey && !ctrlKey && !metaKey) {
    const isPressed = (/** @type {string} */ way, /** @type {number} */ place) =>
      key.toLowerCase() === `arrow${way}` || code === LETTERS[place];
    hear(DIRECTIONS.find(isPressed));
  }
});
addEventListener("pointerdown", ({ x, y }) => {
  touchedAt = [x, y];
  hear();
});
addEventListener("pointerup", ({ x, y, pointerType }) => {
  if (pointerType !== "mouse" && dataset.phase === "loading") {
    hear(directionOf(x - touchedAt[0], y - touchedAt[1], SWIPE_PIXELS));
  }
});
// A player who has gone elsewhere must not come back to a crash.
addEventListener("blur", () => delete dataset.heard);
document.addEventListener("visibilitychange", () => delete dataset.heard);
