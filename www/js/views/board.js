// The canvas: its pixels, and the look of the game on it.

import { Internal } from "../../snake.js";
import { element, halt, listen } from "../base/dom.js";
import { reducedMotion } from "../base/screen.js";
import { onSettings, settings } from "../storage/settings.js";

/** @import { Play } from "../game/play.js" */

const canvas = element("game", HTMLCanvasElement);
const dark = matchMedia("(prefers-color-scheme: dark)");
const forced = matchMedia("(forced-colors: active)");
const contrast = matchMedia("(prefers-contrast: more)");

export function boardContext() {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
}

/** The player's choice, or else what the system asks for, or else the preset's. @param {string} preset */
function themeName(preset) {
  const chosen = Internal.themes().includes(settings.theme) && settings.theme;
  return chosen || (contrast.matches || forced.matches ? "contrast" : preset);
}

function pageLight() {
  return settings.light || (dark.matches ? "night" : "day");
}

/**
 * What every drawing call is told: the theme, the light and the player's snake, as words. More may
 * be added, such as a look (`cellar`) or a player's outfit (`0:bee`), and the later word wins.
 * @param {string} preset
 */
export function themeFor(preset) {
  return `${themeName(preset)} ${pageLight()} 0:${settings.snake}`;
}

/** @param {Play} play */
export function showBoard(play) {
  function applyLook() {
    const { preset } = play.rules;
    const { dataset } = document.documentElement;
    Object.assign(dataset, { theme: themeName(preset), light: pageLight() });
    document.body.dataset.look = Internal.lookOf(play.game);
    const { backgroundColor } = getComputedStyle(document.body);
    for (const tag of document.querySelectorAll("[name=theme-color]")) {
      tag.setAttribute("content", backgroundColor);
    }
    play.game.setLook(themeFor(preset), reducedMotion.matches, settings.overlay);
  }

  function redraw() {
    applyLook();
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

  play.on("open", applyLook);
  play.on("open", () => {
    element("board").classList.toggle("wraps", play.rules.edges === "wrap");
  });
  onSettings(redraw);
  for (const preference of [reducedMotion, contrast, forced, dark]) {
    listen(preference, "change", redraw);
  }
  listen(canvas, "contextrestored", redraw);
  new ResizeObserver(fit).observe(canvas);
  followRatio();
}
