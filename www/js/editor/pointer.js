// What a mouse, a pen and fingers do on the map. docs/editor.md lists the buttons and gestures.

import { t } from "../base/words.js";
import { makeStray } from "../input/press-guard.js";
import { brushFor, takeBrush } from "./palette.js";

/** @import { EditorState } from "./editor-state.js" */
/** @import { Point, View } from "./view.js" */

/**
 * What a press does until it ends.
 * @typedef {{ move?(point: Point): void, commit?(): void, cancel?(): void }} Gesture
 */

/** `PointerEvent.button`. A pen's barrel button is the secondary one. */
const BUTTON = { main: 0, middle: 1, secondary: 2, eraser: 5 };
/** For each `button`, its bit in `PointerEvent.buttons`. */
const BITS = [1, 4, 2, 8, 16, 32];
/** A touch this soon after a pen was on or over the screen is the hand that holds the pen. */
const PALM_MS = 500;
/** A wheel may count in lines. */
const LINE_PIXELS = 16;

/** @param {View} view @param {EditorState} state @param {HTMLElement} screen All of the editor. */
export function listenToPointers(view, state, screen) {
  const { map } = view;
  /** Every finger on the screen, on the map or off it. @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  /**
   * The one gesture under way, and the press that began it.
   * @type {{ press: PointerEvent, gesture: Gesture } | undefined}
   */
  let active;
  let penSeenAt = Number.NEGATIVE_INFINITY;

  /** @param {"commit" | "cancel"} how */
  function end(how) {
    const gesture = active?.gesture;
    active = undefined;
    gesture?.[how]?.();
  }

  /** @param {PointerEvent} press @param {Gesture | undefined} gesture */
  function begin(press, gesture) {
    active = gesture && { press, gesture };
    // A pointer that a script has made up cannot be captured.
    if (gesture && press.isTrusted) {
      map.setPointerCapture(press.pointerId);
    }
  }

  /** The palm often lands before the pen comes near. */
  function dropFingers() {
    fingers.forEach(makeStray);
    fingers.clear();
    if (active?.press.pointerType === "touch") {
      end("cancel");
    }
  }

  /** @param {PointerEvent} press */
  function pressFinger(press) {
    // No other finger is down, even if the end of one went unheard.
    if (press.isPrimary) {
      fingers.clear();
    }
    const isPenOrMouseDown = active && active.press.pointerType !== "touch";
    if (isPenOrMouseDown || performance.now() - penSeenAt < PALM_MS) {
      return makeStray(press);
    }
    fingers.set(press.pointerId, press);
    const isOnMap = [...fingers.values()].some(({ target }) => isIn(map, target));
    end("cancel");
    if (isOnMap && fingers.size > 1) {
      fingers.forEach(makeStray);
      begin(press, pinch(view, fingers));
    } else if (isOnMap) {
      begin(press, view.suitsFinger ? draw(view, state, press) : zoomIn(view, state, press));
    }
  }

  screen.onpointerdown = (press) => {
    if (press.pointerType === "touch") {
      return pressFinger(press);
    }
    dropFingers();
    if (!active && isIn(map, press.target)) {
      begin(press, gestureOfButton(view, state, press));
    }
  };

  screen.onpointermove = (event) => {
    const { pointerId, pointerType, button, buttons } = event;
    if (pointerType === "pen") {
      penSeenAt = performance.now();
      dropFingers();
    }
    if (fingers.has(pointerId)) {
      fingers.set(pointerId, event);
      active?.gesture.move?.(event);
    } else if (active?.press.pointerId !== pointerId) {
      if (pointerType !== "touch" && !state.stroke && isIn(map, event.target)) {
        view.pointAt(event);
      }
    } else if (pointerType === "mouse" && !(buttons & BITS[active.press.button])) {
      // While another button is held, a release comes as a move.
      end("commit");
    } else if (
      pointerType === "mouse" &&
      button === BUTTON.secondary &&
      active.press.button !== button
    ) {
      end("cancel");
    } else {
      active.gesture.move?.(event);
    }
  };

  /** @param {"commit" | "cancel"} how @returns {(event: PointerEvent) => void} */
  const release = (how) => (event) => {
    if (event.pointerType === "pen") {
      penSeenAt = performance.now();
    }
    if (fingers.delete(event.pointerId) || active?.press.pointerId === event.pointerId) {
      end(how);
    }
  };
  screen.onpointerup = release("commit");
  screen.onpointercancel = release("cancel");
  map.onlostpointercapture = (event) => event.target === map && release("commit")(event);

  map.oncontextmenu = (event) => event.preventDefault();
  // The middle button would start the browser's own scrolling.
  map.onmousedown = (event) => event.button === BUTTON.middle && event.preventDefault();
  // Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  map.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  map.addEventListener("wheel", (event) => turnWheel(view, event), { passive: false });
}

/** @param {HTMLElement} part @param {EventTarget | null} target */
function isIn(part, target) {
  return target instanceof Node && part.contains(target);
}

/**
 * Back and Forward have none, and are left to the browser.
 * @param {View} view @param {EditorState} state @param {PointerEvent} press
 * @returns {Gesture | undefined}
 */
function gestureOfButton(view, state, press) {
  const { button, ctrlKey, altKey } = press;
  // On a Mac, Ctrl and a click are the right button.
  if (
    button === BUTTON.secondary ||
    button === BUTTON.eraser ||
    (button === BUTTON.main && ctrlKey)
  ) {
    return draw(view, state, press, "floor");
  }
  if (button === BUTTON.middle) {
    const spot = view.spotAt(press);
    return { move: (point) => view.zoomAt(spot, point, view.cell) };
  }
  if (button === BUTTON.main && altKey) {
    const [column, row] = view.pointAt(press);
    takeBrush(state, brushFor(state.draft.marks[row * state.draft.width + column]) ?? "floor");
  } else if (button === BUTTON.main) {
    return draw(view, state, press);
  }
  return undefined;
}

/**
 * With Shift, it is a straight line from the press.
 * @param {View} view @param {EditorState} state @param {PointerEvent} press @param {string} [brush]
 * @returns {Gesture}
 */
function draw(view, state, press, brush) {
  const stroke = state.beginStroke(view.pointAt(press), brush, { isStraight: press.shiftKey });
  return { ...stroke, move: (point) => stroke.extend(view.pointAt(point)) };
}

/**
 * A finger would hit the wrong cell, so it picks a part of the map to see closer.
 * @param {View} view @param {EditorState} state @param {Point} point @returns {Gesture}
 */
function zoomIn(view, state, point) {
  const commit = () => {
    const spot = view.spotAt(point);
    if (view.isZoomed) {
      view.zoomAt(spot, point);
    } else {
      view.toggleZoom(spot);
    }
    state.say(t("editor.zoomed"));
  };
  return { commit };
}

/** @param {View} view @param {Map<number, PointerEvent>} fingers @returns {Gesture} */
function pinch(view, fingers) {
  function between() {
    const [one, other] = fingers.values();
    return {
      clientX: (one.clientX + other.clientX) / 2,
      clientY: (one.clientY + other.clientY) / 2,
      span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
    };
  }
  const [start, spot, { cell }] = [between(), view.spotAt(between()), view];
  return { move: () => view.zoomAt(spot, between(), (cell * between().span) / start.span) };
}

/** A trackpad's pinch comes as a wheel with Ctrl. @param {View} view @param {WheelEvent} event */
function turnWheel(view, event) {
  const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
  const [across, down] = [event.deltaX * unit, event.deltaY * unit];
  if (event.ctrlKey || event.metaKey) {
    // A pinch sends many small turns, and a wheel's notch one large one.
    view.zoomBy(2 ** (-Math.max(-25, Math.min(down, 25)) / 75), event);
  } else if (view.isZoomed) {
    view.pan(event.shiftKey ? [across || down, 0] : [across, down]);
  } else {
    return;
  }
  event.preventDefault();
}
