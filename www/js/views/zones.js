// Shows each person their part of a touch screen, while the round waits for them.

import { make } from "../base/dom.js";
import { formatNumber } from "../base/words.js";
import { device, onDevice } from "../input/device.js";
import { zonesOf } from "../input/zones.js";
import { themeFor } from "./board.js";
import { portrait } from "./portrait.js";

/** @param {import("../game/play.js").Play} play */
export function showZones(play) {
  const layer = make("div", { id: "zones", ariaHidden: "true" });
  document.body.append(layer);

  function show() {
    const { phase, awaited } = play.status;
    const isWanted = device() === "touch" && phase === "ready" && awaited.length > 0;
    const zones = zonesOf(isWanted ? play.people : 0).map((zone, player) => {
      const snake = portrait(themeFor(play.rules.preset), player);
      const tag = make("b", {}, snake, awaited.includes(player) ? formatNumber(player + 1) : "✓");
      const frame = make("div", { className: awaited.includes(player) ? "" : "ready" }, tag);
      for (const [side, share] of Object.entries(zone)) {
        frame.style.setProperty(side, `${share * 100}%`);
      }
      return frame;
    });
    layer.replaceChildren(...zones);
  }

  play.on("change", show);
  onDevice(show);
}
