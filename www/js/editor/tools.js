// The buttons beside the map that are no brushes: Undo, Redo, the mirror, the zoom and gravity.

import { make } from "../base/dom.js";
import { repeatWhileHeld } from "../base/repeat.js";
import { t } from "../base/words.js";
import { showIcon } from "./icons.js";
import { after } from "./palette.js";

/** @import { EditorState } from "./editor-state.js" */
/** @import { View } from "./view.js" */

const MIRRORS = ["none", "sides", "ends", "both"];

/** @param {EditorState} state @param {View} view */
export function createTools(state, view) {
  const { tools } = state;
  const ids = ["edit-undo", "edit-redo", "mirror", "zoom", "gravity"];
  const buttons = ids.map((id) => make("button", { type: "button", id }));
  const [undo, redo, mirror, zoom, gravity] = buttons;
  repeatWhileHeld(undo, () => state.undo());
  repeatWhileHeld(redo, () => state.redo());
  mirror.onclick = () => {
    tools.mirror = after(MIRRORS, tools.mirror);
    state.say(t(`mirror.${tools.mirror}`));
  };
  zoom.onclick = () => view.toggleZoom();
  gravity.onclick = () => state.switchGravity();

  function show() {
    showIcon(undo, "undo", t("undo"));
    showIcon(redo, "redo", t("editor.redo"));
    showIcon(mirror, tools.mirror, t("editor.mirror"));
    showIcon(zoom, view.isZoomed ? "out" : "in", t("editor.zoom"));
    showIcon(gravity, "gravity", t("editor.gravity"));
    gravity.setAttribute("aria-pressed", String(state.draft.gravity));
    mirror.ariaLabel = t(`mirror.${tools.mirror}`);
    zoom.setAttribute("aria-pressed", String(view.isZoomed));
    undo.setAttribute("aria-disabled", String(!state.status.undo));
    redo.setAttribute("aria-disabled", String(!state.status.redo));
    zoom.setAttribute("aria-disabled", String(!view.canZoom));
  }
  return { element: make("div", { className: "tools" }, ...buttons), show };
}
