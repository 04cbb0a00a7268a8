// Everything that is kept, as one JSON file: the keeper's export, and the settings.

import { vocabulary } from "../base/rules.js";
import { keeper } from "./keeper.js";
import { adoptSettings, checkSettings, chosenSettings } from "./settings.js";
import { dataError, parseJson } from "./store.js";

export function exportAll() {
  return JSON.stringify({ ...JSON.parse(keeper.export()), settings: chosenSettings() });
}

/**
 * Merges a file in, or throws an error with a code and changes nothing.
 * @param {Blob} file @returns What storage had no room for.
 */
export async function importAll(file) {
  if (file.size > vocabulary().limits.backup) {
    throw dataError("large");
  }
  const text = await file.text();
  const settings = checkSettings(parseJson(text)?.settings ?? {});
  const loss = keeper.import(text);
  await adoptSettings(settings);
  return loss;
}
