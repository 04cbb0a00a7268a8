// What a phone that can vibrate does along with a sound.

import { device } from "../../input/device.js";
import { settings } from "../../storage/settings.js";

/** By the names in effects.js: milliseconds on, off, on and so forth. @type {Record<string, number[]>} */
const PATTERNS = {
  apple: [12],
  big: [12, 40, 20],
  landed: [18],
  knockedOut: [40],
  crash: [90],
  thorn: [90],
  splashed: [30, 40, 60],
  timeUp: [40, 60, 40],
  win: [30, 70, 30, 70, 120],
};

/** Desktop Chromium has the call too, with nothing to shake. */
export function canVibrate() {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

/** @param {string[]} sounds The last that has a pattern counts. */
export function vibrate(sounds) {
  const pattern = sounds
    .map((name) => PATTERNS[name])
    .filter(Boolean)
    .at(-1);
  if (pattern && settings.vibration && device() === "touch" && canVibrate()) {
    navigator.vibrate(pattern);
  }
}
