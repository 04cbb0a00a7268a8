// The records in storage. Each write first merges what is there, so no tab wipes out another's.

import { Records } from "../../snake.js";
import { openSlot, report, write } from "./store.js";

/** @import { Game } from "../../snake.js" */
/** @import { Table } from "../base/types.js" */

/** @type {Records | undefined} */
let kept;

export function records() {
  kept ??= new Records();
  return kept;
}

/** @returns {Table[]} */
export function tables() {
  return JSON.parse(records().json()).setups;
}

/** @returns {string} The key to write them to. */
export function loadRecords() {
  return openSlot("records", (text) => records().merge(text, true));
}

/**
 * Call `loadRecords` first, so that another tab's games are counted.
 * @param {Game} game @param {boolean} isSequel
 */
export function addRecord(game, isSequel) {
  records().add(game, isSequel);
  writeRecords();
}

export function writeRecords() {
  if (!makeRoom(() => true)) {
    report("unavailable");
  }
}

/**
 * Writes the records with fewer and fewer of the old replays, until they fit and `writeMore`
 * succeeds too. The replays stay in memory, so a later write can put them back.
 * @param {() => boolean} writeMore
 */
export function makeRoom(writeMore) {
  const key = loadRecords();
  const all = records().replays();
  for (let replays = all; ; replays = Math.floor(replays * 0.75)) {
    if (write(key, records().json(replays)) && writeMore()) {
      if (replays < all) {
        report("shed");
      }
      return true;
    }
    if (replays === 0) {
      return false;
    }
  }
}
