// Loads the words and the wasm side by side, and reports whatever stops them.

import loadWasm from "../../snake.js";
import { element } from "../base/dom.js";
import { loadWords } from "../base/words.js";
import { askForLayout } from "../input/keyboard-layout.js";
import { settings } from "../storage/settings.js";
import { fitLayout } from "../views/layout.js";
import { catchPanics, showLoadFailure } from "./fault.js";
import { takeWaitingUpdate } from "./offline.js";
import { start } from "./start.js";

export async function boot() {
  askForLayout();
  fitLayout();
  const words = loadWords(settings.language);
  const wasm = loadWasm({ module_or_path: element("wasm", HTMLLinkElement).href });
  try {
    await Promise.all([wasm, words]);
  } catch (error) {
    await words;
    return showLoadFailure(error);
  } finally {
    await takeWaitingUpdate();
  }
  catchPanics();
  start();
}
