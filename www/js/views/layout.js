// The choices of layout that CSS cannot make alone, since they depend on settings too.

import { onSettings, settings } from "../storage/settings.js";

const wide = matchMedia("(min-aspect-ratio: 5/4) and (min-width: 540px)");
const short = matchMedia("(max-height: 551px)");

export function fitLayout() {
  function fit() {
    const { classList } = document.body;
    classList.toggle("large", settings.large);
    classList.toggle("pad", settings.pad);
    classList.toggle("sideways", wide.matches && (short.matches || settings.large));
  }
  wide.addEventListener("change", fit);
  short.addEventListener("change", fit);
  onSettings(fit);
  fit();
}
