// The brushes, with the mirror and the zoom.

import { Internal } from "../../snake.js";
import { button, make } from "../base/dom.js";
import { picture } from "../base/picture.js";
import { t } from "../base/words.js";
import { themeFor } from "../views/board.js";
import { tools } from "./desk.js";
import { showIcon } from "./icons.js";

/** @import { Desk } from "./desk.js" */
/** @import { View } from "./view.js" */

const PICTURE_WIDTH = 30;
const MIRRORS = ["none", "sides", "ends", "both"];

const allBrushes = () => Internal.brushes().map(([name]) => name);
/** @param {string} brush */
const kindOf = (brush) => brush.split("-")[0];
/** @param {string[]} ring @param {string} one */
const after = (ring, one) => ring[(ring.indexOf(one) + 1) % ring.length];

export function nextBrush() {
  return after(allBrushes(), tools.brush);
}

/** @param {string} brush */
export function nameBrush(brush) {
  const [kind, way] = brush.split("-");
  return t(`brush.${kind}`, { way: way && t(way) });
}

/** @param {Desk} desk @param {string} brush */
export function takeBrush(desk, brush) {
  Object.assign(tools, { brush }, kindOf(brush) === "arrow" && { arrow: brush });
  desk.say(t(`brush.${kindOf(brush)}.line`));
}

/** The four arrows share a button, which turns when it is pressed again. @param {Desk} desk @param {string} kind */
function brushButton(desk, kind) {
  const brush = () => (kind === "arrow" ? tools.arrow : kind);
  const ring = allBrushes().filter((each) => kindOf(each) === kind);
  const made = button("", () =>
    takeBrush(desk, tools.brush === brush() ? after(ring, brush()) : brush()),
  );
  function show() {
    made.setAttribute("aria-pressed", String(tools.brush === brush()));
    if (made.dataset.brush !== brush()) {
      made.dataset.brush = brush();
      made.title = nameBrush(brush());
      made.ariaLabel = made.title;
      made.replaceChildren(
        picture(
          (context) => Internal.drawPiece(context, themeFor("classic"), brush()),
          PICTURE_WIDTH,
        ),
      );
    }
  }
  return { made, show };
}

/** @param {Desk} desk @param {View} view */
export function createPalette(desk, view) {
  const brushes = [...new Set(allBrushes().map(kindOf))].map((kind) => brushButton(desk, kind));
  const mirror = button("", () => {
    tools.mirror = after(MIRRORS, tools.mirror);
    desk.say(t(`mirror.${tools.mirror}`));
  });
  const zoom = button("", () => view.toggleZoom());
  [mirror.id, zoom.id] = ["mirror", "zoom"];
  const buttons = [...brushes.map(({ made }) => made), mirror, zoom];

  function show() {
    for (const brush of brushes) {
      brush.show();
    }
    showIcon(mirror, tools.mirror, t(`mirror.${tools.mirror}`));
    showIcon(zoom, view.isZoomed ? "out" : "in", t(view.isZoomed ? "zoom.out" : "zoom.in"));
    zoom.setAttribute("aria-disabled", String(!view.canZoom));
  }
  return { palette: make("div", { className: "palette" }, ...buttons), show };
}
