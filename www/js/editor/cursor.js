// Painting at the cursor, with keys or a gamepad.

import { element } from "../base/dom.js";
import { t } from "../base/words.js";
import { brushFor, nameBrush, nextBrush, takeBrush } from "./palette.js";
import { describeFault } from "./summary.js";

/** @import { EditorState, Stroke } from "./editor-state.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, number[]>} */
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @param {View} view @param {EditorState} state @param {HTMLElement} reader A live region. */
export function listenAtCursor(view, state, reader) {
  const [{ map }, { tools }] = [view, state];
  /** The one that a key or a gamepad's button began. @type {Stroke | undefined} */
  let stroke;

  function readCell() {
    const [[x, y], { marks, width, faults, body }] = [view.cursor, state.draft];
    const [at, place] = [y * width + x, { column: x + 1, row: y + 1 }];
    const fault = faults.find(({ cells }) => cells.includes(at));
    const piece =
      body.indexOf(at) > 0 ? t("editor.body") : nameBrush(brushFor(marks[at]) ?? "floor");
    const about = fault ? describeFault(fault) : "";
    reader.textContent = `${t("editor.cell", { piece, ...place })} ${about}`;
  }

  /** A stroke under way goes along. @param {string} direction */
  function move(direction) {
    const hasMoved = view.moveCursor(STEPS[direction]);
    stroke?.extend(view.cursor);
    readCell();
    return hasMoved;
  }

  function press(brush = tools.brush) {
    stroke = state.beginStroke(view.cursor, brush);
    readCell();
  }

  map.onkeydown = (event) => {
    const { key, repeat, ctrlKey, metaKey, altKey } = event;
    const [direction, brush] = [key.match(/^Arrow(\w+)/)?.[1].toLowerCase(), brushFor(key)];
    if (ctrlKey || metaKey || altKey) {
      return;
    }
    if (direction) {
      move(direction);
    } else if (key === " " || key === "Enter") {
      // The press that opened the editor may still be held.
      if (!repeat) {
        press();
      }
    } else if (brush || key === "Delete" || key === "Backspace") {
      if (!repeat) {
        takeBrush(state, brush ?? tools.brush);
        press(brush ?? "floor");
        stroke?.commit();
      }
    } else {
      return;
    }
    event.preventDefault();
  };
  map.onkeyup = ({ key }) => (key === " " || key === "Enter") && stroke?.commit();
  map.onblur = () => stroke?.commit();

  map.addEventListener("pad", (event) => {
    const { control, isDown } = /** @type {CustomEvent} */ (event).detail;
    // A browser shows the focus only after a key.
    map.classList.add("steered");
    if (!isDown) {
      return control === "confirm" && stroke?.commit();
    }
    if (control === "confirm") {
      press();
    } else if (control === "boost") {
      stroke?.commit();
      takeBrush(state, nextBrush(tools.brush));
    } else if (control === "back") {
      element("test").focus();
    } else if (control === "start") {
      state.test();
    } else if (!(control in STEPS && (move(control) || state.stroke))) {
      // Past the map's edge, the focus moves on.
      return;
    }
    event.preventDefault();
  });
}
