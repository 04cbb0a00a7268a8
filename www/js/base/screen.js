// What every layer may know of the screen: where the keys go, and whether motion is wanted.

import { element } from "./dom.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function focusBoard() {
  element("game").focus({ preventScroll: true });
}
