// Painting with a mouse, a pen or a finger. Two fingers zoom and pan.

import { t } from "../base/words.js";

/** @import { Desk } from "./desk.js" */
/** @import { View } from "./view.js" */

/** @param {View} view @param {Desk} desk */
export function listenToPointers(view, desk) {
  const { map } = view;
  /** Those that are down, by id. @type {Map<number, PointerEvent>} */
  const pointers = new Map();
  /** What they do until all are up. @type {{ move?: (event: PointerEvent) => void, end?: () => void }} */
  let gesture = {};

  /** @param {PointerEvent} first */
  function paint(first) {
    const brush = first.button === 2 ? "floor" : undefined;
    /** @param {PointerEvent} event */
    const move = (event) => desk.paint(view.pointAt(event), brush);
    move(first);
    return { move, end: () => desk.lift() };
  }

  /** A finger would hit the wrong cell, so it picks a part of the map to see closer. @param {PointerEvent} first */
  function zoomIn(first) {
    const end = () => {
      const spot = view.spotAt(first);
      if (view.isZoomed) {
        view.hold(spot, first);
      } else {
        view.toggleZoom(spot);
      }
      desk.say(t("editor.zoomed"));
    };
    return { end };
  }

  function between() {
    const [one, other] = pointers.values();
    return {
      clientX: (one.clientX + other.clientX) / 2,
      clientY: (one.clientY + other.clientY) / 2,
      span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
    };
  }

  function pinch() {
    desk.lift({ isCalledOff: true });
    const [start, spot, { cell }] = [between(), view.spotAt(between()), view];
    const move = () => {
      if (pointers.size > 1) {
        view.hold(spot, between(), (cell * between().span) / start.span);
      }
    };
    return { move };
  }

  map.onpointerdown = (event) => {
    if (event.button === 1) {
      return;
    }
    if (event.isPrimary) {
      pointers.clear();
      desk.lift();
    }
    // A pointer that a script has made up cannot be captured.
    if (event.isTrusted) {
      map.setPointerCapture(event.pointerId);
    }
    pointers.set(event.pointerId, event);
    if (pointers.size > 1) {
      gesture = pinch();
    } else {
      gesture = event.pointerType === "touch" && !view.suitsFinger ? zoomIn(event) : paint(event);
    }
  };
  map.onpointermove = (event) => {
    if (pointers.has(event.pointerId)) {
      pointers.set(event.pointerId, event);
      gesture.move?.(event);
    } else if (!desk.isPainting) {
      view.pointAt(event);
    }
  };
  map.onpointerup = ({ pointerId }) => pointers.delete(pointerId) && gesture.end?.();
  map.onpointercancel = ({ pointerId }) => {
    pointers.delete(pointerId);
    desk.lift({ isCalledOff: true });
  };
  map.oncontextmenu = (event) => event.preventDefault();
  // Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
  map.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  map.onwheel = (event) => {
    if (view.isZoomed && !event.ctrlKey) {
      event.preventDefault();
      view.pan([event.deltaX, event.deltaY]);
    }
  };
}
