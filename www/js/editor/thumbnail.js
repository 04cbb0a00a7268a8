// A small picture of a draft.

import { Internal } from "../../snake.js";
import { picture } from "../base/picture.js";
import { themeFor } from "../views/board.js";

const WIDTH = 64;

/** @param {{ text: string, width: number, height: number }} draft */
export function thumbnail({ text, width, height }) {
  return picture((context) => {
    const { canvas } = context;
    const cell = Math.ceil(canvas.width / Math.max(width, height));
    Object.assign(canvas, { width: cell * width, height: cell * height });
    canvas.style.height = canvas.style.width;
    Internal.drawDraft(context, text, themeFor("classic"), cell);
  }, WIDTH);
}
