// The canvas: its pixels, and the look of the game on it.

import { Internal } from "../../snake.js";
import { element, halt, listen } from "../base/dom.js";
import { calm } from "../base/screen.js";
import { onSettings, settings } from "../storage/settings.js";
import { fitAfresh } from "./layout.js";

/** @import { Play } from "../game/play.js" */

const canvas = element("game", HTMLCanvasElement);
const dark = matchMedia("(prefers-color-scheme: dark)");
const forced = matchMedia("(forced-colors: active)");
const contrast = matchMedia("(prefers-contrast: more)");
let isDarkWorld = false;

export function boardContext() {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
}

/** The theme for a preset: the player's choice, or else what the system asks for. @param {string} preset */
export function themeFor(preset) {
  const chosen = Internal.themes().includes(settings.theme) && settings.theme;
  return chosen || (contrast.matches || forced.matches ? "contrast" : preset);
}

function pageLight() {
  return settings.light || (dark.matches ? "night" : "day");
}

/** @param {boolean} isDark Whether it is night on the board even by day. */
function setLight(isDark) {
  Internal.setLookPrefs(isDark || pageLight() === "night", settings.snake);
}

/** Draws a picture in another world's light. @template T @param {boolean} isDark @param {() => T} draw */
export function inLight(isDark, draw) {
  setLight(isDark);
  const drawn = draw();
  setLight(isDarkWorld);
  return drawn;
}

/** @param {Play} play */
export function showBoard(play) {
  function dress() {
    const theme = themeFor(play.rules.preset);
    isDarkWorld = play.level?.isDark === true;
    Object.assign(document.documentElement.dataset, { theme, light: pageLight() });
    const { backgroundColor } = getComputedStyle(document.body);
    for (const tag of document.querySelectorAll("[name=theme-color]")) {
      tag.setAttribute("content", backgroundColor);
    }
    setLight(isDarkWorld);
    play.game.setLook(theme, calm.matches, settings.overlay);
  }

  function redress() {
    dress();
    play.refresh();
  }

  /** One pixel of the canvas for each of the device's. */
  function fit() {
    const pixels = Math.round(canvas.getBoundingClientRect().width * devicePixelRatio);
    if (pixels > 0 && pixels !== canvas.width && !halt.signal.aborted) {
      canvas.width = pixels;
      canvas.height = pixels;
      play.draw();
    }
  }

  /** Zooming, or moving to another screen, changes the ratio and not the size. */
  function followRatio() {
    fit();
    const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    ratio.addEventListener("change", followRatio, { once: true });
  }

  play.on("open", dress);
  play.on("open", () => {
    element("board").classList.toggle("wraps", play.rules.edges === "wrap");
    fitAfresh();
  });
  // A level learns its world once the campaign has loaded.
  play.on("change", () => (play.level?.isDark === true) !== isDarkWorld && dress());
  onSettings(redress);
  for (const preference of [calm, contrast, forced, dark]) {
    listen(preference, "change", redress);
  }
  listen(canvas, "contextrestored", redress);
  new ResizeObserver(fit).observe(canvas);
  followRatio();
}
