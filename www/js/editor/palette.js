// The brushes, and their buttons.

import { Internal } from "../../snake.js";
import { button, make } from "../base/dom.js";
import { picture } from "../base/picture.js";
import { t } from "../base/words.js";
import { themeFor } from "../views/board.js";

/** @import { EditorState } from "./editor-state.js" */

const PICTURE_WIDTH = 24;

const allBrushes = () => Internal.brushes().map(([name]) => name);
/** @param {string} brush */
const kindOf = (brush) => brush.split("-")[0];
/** The next in a list that goes round. @param {string[]} ring @param {string} one */
export const after = (ring, one) => ring[(ring.indexOf(one) + 1) % ring.length];

/** The brush that paints a mark, in either case. @param {string} mark */
export function brushFor(mark) {
  const isFor = (/** @type {string} */ marks) => marks.toLowerCase().includes(mark.toLowerCase());
  return Internal.brushes().find(([, marks]) => mark.length === 1 && isFor(marks))?.[0];
}

/** @param {string} brush */
export function nextBrush(brush) {
  return after(allBrushes(), brush);
}

/** @param {string} brush */
export function nameBrush(brush) {
  const [kind, way] = brush.split("-");
  return way ? t("brush.arrow.way", { way: t(way) }) : t(`brush.${kind}`);
}

/** @param {EditorState} state @param {string} brush */
export function takeBrush(state, brush) {
  Object.assign(state.tools, { brush }, kindOf(brush) === "arrow" && { arrow: brush });
  state.say(t(`brush.${kindOf(brush)}.line`));
}

/**
 * The four arrows share a button, which turns when it is pressed again.
 * @param {EditorState} state @param {string} kind
 */
function brushButton(state, kind) {
  const { tools } = state;
  const brush = () => (kind === "arrow" ? tools.arrow : kind);
  const ring = allBrushes().filter((each) => kindOf(each) === kind);
  const made = button("", () =>
    takeBrush(state, tools.brush === brush() ? after(ring, brush()) : brush()),
  );
  function show() {
    made.setAttribute("aria-pressed", String(tools.brush === brush()));
    const appearance = `${themeFor("classic")} ${state.draft.look}`;
    if (made.dataset.brush !== brush() || made.dataset.appearance !== appearance) {
      Object.assign(made.dataset, { brush: brush(), appearance });
      made.ariaLabel = nameBrush(brush());
      const drawn = picture(
        (context) => Internal.drawPiece(context, appearance, brush()),
        PICTURE_WIDTH,
      );
      made.replaceChildren(drawn, make("span", {}, t(`brush.${kind}`)));
    }
  }
  return { made, show };
}

/** @param {EditorState} state */
export function createPalette(state) {
  const brushes = [...new Set(allBrushes().map(kindOf))].map((kind) => brushButton(state, kind));
  return {
    element: make("div", { className: "palette" }, ...brushes.map(({ made }) => made)),
    show: () => brushes.forEach(({ show }) => void show()),
  };
}
