// Unfinished games. Each has a key of its own, so that no game is ever saved over another.

import { describeSave } from "../../snake.js";
import { readRules } from "../base/rules.js";
import { makeRoom, writeRecords } from "./records.js";
import { keysStarting, noteUnreadable, read, remove, report, write } from "./store.js";

/** @import { Game } from "../../snake.js" */
/** @import { SaveDescription } from "../base/types.js" */
/** @typedef {SaveDescription & { key: string, text: string, address: string }} Save */

/** Once shedding replays has failed to make room, autosaves do not keep trying it. */
let isFull = false;

/** @param {{ setup: string, startedAt: number }} game */
export function saveKey({ setup, startedAt }) {
  return `save.${startedAt}-${readRules(setup).seed}`;
}

/** @param {string} text Throws an error with a code if it is no save. @returns {Save} */
export function readSave(text) {
  const description = /** @type {SaveDescription} */ (describeSave(text));
  const { rules, setup } = readRules(description.setup);
  // The address says whether the seed was asked for, or only fell that way.
  const address = JSON.parse(text.trim()).address === setup ? setup : rules;
  return { ...description, key: saveKey(description), text, address };
}

/** The readable saves, latest first. */
export function listSaves() {
  const saves = keysStarting("save.").flatMap((key) => {
    try {
      return [readSave(read(key) ?? "")];
    } catch (error) {
      noteUnreadable(key, error);
      return [];
    }
  });
  return saves.sort((one, other) => other.savedAt - one.savedAt);
}

/** @param {Game} game @param {string} address */
export function writeSave(game, address) {
  const text = JSON.stringify({ ...JSON.parse(game.save() ?? ""), address });
  return storeSave(saveKey(game.identity()), text);
}

/** @param {string} key @param {string} text @returns {boolean} Whether it was stored. */
export function storeSave(key, text) {
  const store = () => write(key, text);
  const isStored = store() || (!isFull && makeRoom(store));
  if (!isStored && !isFull) {
    writeRecords();
    report("unavailable");
  }
  isFull = !isStored;
  return isStored;
}

/** @param {{ setup: string, startedAt: number }} game */
export function dropSave(game) {
  remove(saveKey(game));
}
