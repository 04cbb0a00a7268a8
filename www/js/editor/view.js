// The map on the screen: its zoom and pan, its picture, and the cursor and faults over it.

import { Internal } from "../../snake.js";
import { make } from "../base/dom.js";
import { t } from "../base/words.js";
import { themeFor } from "../views/board.js";

/** @import { Cell, EditorState } from "./editor-state.js" */
/** @typedef {{ clientX: number, clientY: number }} Point */

/** A cell's width in CSS pixels: the least that a finger paints, when zoomed in, and at most. */
const CELL = { finger: 24, zoomed: 40, most: 72 };

/** @param {number} value @param {number} least @param {number} most */
const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

export class View {
  #canvas = make("canvas", {});
  #cursor = make("i", { className: "cursor" });
  #faults = make("div", {});
  #layer = make("div", { className: "layer" }, this.#faults, this.#cursor);
  map = make("div", { id: "map", tabIndex: 0, ariaLabel: t("editor.map") });
  area = make("div", { className: "map-area" }, this.map);
  /** In CSS pixels. */
  cell = 1;
  #fit = 1;
  #drawn = "";
  #state;
  #place;

  /** @param {EditorState} state */
  constructor(state) {
    this.#state = state;
    this.#place = state.place;
    this.map.setAttribute("role", "application");
    this.map.append(this.#canvas, this.#layer);
  }

  get cursor() {
    return this.#place.cursor;
  }

  get isZoomed() {
    return this.cell > this.#fit;
  }

  get canZoom() {
    return this.isZoomed || this.#fit < CELL.zoomed - 1;
  }

  get suitsFinger() {
    return this.cell >= CELL.finger;
  }

  get #sides() {
    return [this.#state.draft.width, this.#state.draft.height];
  }

  /** Where a point is on the map, in cells. One outside the view is on its edge. @param {Point} point */
  spotAt({ clientX, clientY }) {
    const { left, top, width, height } = this.#canvas.getBoundingClientRect();
    const inside = [clamp(clientX - left, 0, width - 1), clamp(clientY - top, 0, height - 1)];
    return inside.map((pixels, axis) => this.#place.corner[axis] + pixels / this.cell);
  }

  /** Puts the cursor under a point. @param {Point} point */
  pointAt(point) {
    this.#place.cursor = /** @type {Cell} */ (this.spotAt(point).map(Math.floor));
    this.show();
    return this.#place.cursor;
  }

  /** Moves the cursor and keeps it in view. Says whether there was a cell to go to. @param {number[]} step */
  moveCursor(step) {
    const to = /** @type {Cell} */ (this.#place.cursor.map((at, axis) => at + step[axis]));
    if (to.some((at, axis) => at < 0 || at >= this.#sides[axis])) {
      return false;
    }
    const shown = [this.map.clientWidth / this.cell, this.map.clientHeight / this.cell];
    this.#place.cursor = to;
    this.#place.corner = to.map((at, axis) =>
      clamp(this.#place.corner[axis], at + 2 - shown[axis], at - 1),
    );
    this.show();
    return true;
  }

  /** Zooms, and brings a spot of the map under a point. @param {number[]} spot @param {Point} point */
  zoomAt(spot, { clientX, clientY }, zoom = CELL.zoomed) {
    this.#place.zoom = Math.min(zoom, CELL.most);
    this.show();
    const { left, top } = this.#canvas.getBoundingClientRect();
    this.#place.corner = [clientX - left, clientY - top].map(
      (at, axis) => spot[axis] - at / this.cell,
    );
    this.#state.onChange();
  }

  /** Small steps add up, though each alone is less than a device pixel. @param {number} factor @param {Point} point */
  zoomBy(factor, point) {
    this.zoomAt(this.spotAt(point), point, Math.max(this.#place.zoom, this.#fit) * factor);
  }

  /** Zooms in on a spot, which is the cursor unless it is given, or else out again. */
  toggleZoom(spot = this.#place.cursor.map((at) => at + 0.5)) {
    const { x, y, width, height } = this.area.getBoundingClientRect();
    const middle = { clientX: x + width / 2, clientY: y + height / 2 };
    this.zoomAt(spot, middle, this.isZoomed ? 0 : CELL.zoomed);
  }

  /** @param {number[]} pixels */
  pan(pixels) {
    this.#place.corner = this.#place.corner.map((at, axis) => at + pixels[axis] / this.cell);
    this.show();
  }

  show() {
    const [sides, ratio] = [this.#sides, devicePixelRatio];
    const room = [this.area.clientWidth, this.area.clientHeight];
    /** Whole device pixels keep edges sharp. @param {number} pixels */
    const snapped = (pixels) => Math.max(Math.floor(pixels * ratio), 1) / ratio;
    this.#fit = snapped(Math.min(room[0] / sides[0], room[1] / sides[1], CELL.most));
    const cell = Math.max(this.#fit, snapped(this.#place.zoom));
    const size = sides.map((side, axis) => Math.min(side * cell, snapped(room[axis])));
    this.cell = cell;
    this.#place.corner = this.#place.corner.map((at, axis) =>
      clamp(at, 0, sides[axis] - size[axis] / cell),
    );
    this.#place.cursor = /** @type {Cell} */ (
      sides.map((side, axis) => clamp(this.#place.cursor[axis], 0, side - 1))
    );

    const shift = this.#place.corner.map((at) => -Math.round(at * cell * ratio));
    setBox(this.map, [0, 0, ...size]);
    setBox(this.#layer, [...shift.map((at) => at / ratio), ...sides.map((side) => side * cell)]);
    this.#layer.dataset.mirror = this.#state.tools.mirror;
    this.#layer.classList.toggle("ruled", this.#state.draft.look === "cliffs");
    this.#layer.style.backgroundSize = `${cell}px ${cell}px`;
    this.#cover(this.#cursor, this.#place.cursor);
    this.#draw(
      size.map((pixels) => Math.round(pixels * ratio)),
      shift,
    );
  }

  /** @param {number[]} size @param {number[]} shift Both in device pixels. */
  #draw([width, height], [left, top]) {
    const { text, faults, values } = this.#state.draft;
    const [theme, cell] = [themeFor("classic"), Math.round(this.cell * devicePixelRatio)];
    const { light } = document.documentElement.dataset;
    const wanted = String([text, theme, light, cell, width, height, left, top]);
    if (wanted === this.#drawn) {
      return;
    }
    this.#drawn = wanted;
    Object.assign(this.#canvas, { width, height });
    const context = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
    context.translate(left, top);
    Internal.drawDraft(context, text, theme, cell);
    const cells = faults.flatMap(({ cells }) => cells);
    this.#faults.replaceChildren(
      ...cells.map((at) => this.#cover(make("i", { className: "fault" }), this.#state.cellAt(at))),
    );
    this.map.classList.toggle("wraps", Object.fromEntries(values).edges === "wrap");
  }

  /** @param {HTMLElement} mark @param {Cell} cell */
  #cover(mark, cell) {
    return setBox(
      mark,
      [...cell, 1, 1].map((cells) => cells * this.cell),
    );
  }
}

/** @param {HTMLElement} part @param {number[]} box */
function setBox(part, box) {
  const [left, top, width, height] = box.map((pixels) => `${pixels}px`);
  Object.assign(part.style, { left, top, width, height });
  return part;
}
