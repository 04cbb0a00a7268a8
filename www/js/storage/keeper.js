// Hands localStorage to the core, whose keeper decides all that is saved and recorded.

import { Controller } from "../../snake.js";
import { keysStarting, read, remove, report, write } from "./store.js";

/** It is there from the start of play. @type {import("../../snake.js").Keeper} */
export let keeper;

export function createController() {
  const controller = new Controller({ read, write, remove, keys: keysStarting, report });
  keeper = controller.keeper();
  return controller;
}
