// Painting at the cursor, with keys or a gamepad.

import { Internal } from "../../snake.js";
import { element } from "../base/dom.js";
import { t } from "../base/words.js";
import { tools } from "./desk.js";
import { nameBrush, nextBrush, takeBrush } from "./palette.js";

/** @import { Desk } from "./desk.js" */
/** @import { View } from "./view.js" */

/** @type {Record<string, number[]>} */
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @param {string} mark */
function brushFor(mark) {
  const isFor = (/** @type {string} */ marks) => marks.toLowerCase().includes(mark.toLowerCase());
  return Internal.brushes().find(([, marks]) => mark.length === 1 && isFor(marks))?.[0];
}

/** @param {View} view @param {Desk} desk @param {HTMLElement} reader A live region. */
export function listenAtCursor(view, desk, reader) {
  const { map } = view;

  function readCell() {
    const [[x, y], { marks, width, mistakes }] = [view.cursor, desk.draft];
    const [at, place] = [y * width + x, { column: x + 1, row: y + 1 }];
    const mistake = mistakes.find(({ cells }) => cells.includes(at));
    const piece = nameBrush(brushFor(marks[at]) ?? "floor");
    const about = mistake ? t(`mistake.${mistake.kind}`) : "";
    reader.textContent = `${t("editor.cell", { piece, ...place })} ${about}`;
  }

  /** A stroke under way goes along. @param {string} direction */
  function move(direction) {
    const hasMoved = view.moveCursor(STEPS[direction]);
    if (desk.isPainting) {
      desk.paint(view.cursor);
    }
    readCell();
    return hasMoved;
  }

  function press(brush = tools.brush) {
    desk.paint(view.cursor, brush);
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
      desk.lift();
      if (!repeat) {
        takeBrush(desk, brush ?? tools.brush);
        press(brush ?? "floor");
        desk.lift();
      }
    } else {
      return;
    }
    event.preventDefault();
  };
  map.onkeyup = ({ key }) => (key === " " || key === "Enter") && desk.lift();
  map.onblur = () => desk.lift();

  map.addEventListener("pad", (event) => {
    const { control, isDown } = /** @type {CustomEvent} */ (event).detail;
    // A browser shows the focus only after a key.
    map.classList.add("steered");
    if (!isDown) {
      return control === "confirm" && desk.lift();
    }
    if (control === "confirm") {
      press();
    } else if (control === "boost") {
      desk.lift();
      takeBrush(desk, nextBrush());
    } else if (control === "back") {
      element("test").focus();
    } else if (control === "start") {
      desk.test();
    } else if (!(control in STEPS && (move(control) || desk.isPainting))) {
      // Past the map's edge, the focus moves on.
      return;
    }
    event.preventDefault();
  });
}
