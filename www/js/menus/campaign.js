// The worlds and their levels, from files such as www/levels/1-garden/01-first-bite.txt.

import { loadWordsFor, t, tOr } from "../base/words.js";

/**
 * @typedef {object} CampaignLevel
 * @property {number} number From 1, through all the worlds.
 * @property {string} text The file, for `Game.fromLevel`.
 * @property {string} name
 * @property {string} hint
 */

/** @typedef {{ key: string, name: string, levels: CampaignLevel[] }} CampaignWorld */

/** @returns {Promise<CampaignWorld[]>} With names and hints in the language in use. */
export async function loadCampaign() {
  const [files] = await Promise.all([
    import("./level-files.js").then(({ levelFiles }) => levelFiles()),
    loadWordsFor("campaign"),
  ]);
  /** @type {Map<string, CampaignWorld>} */
  const worlds = new Map();
  for (const [index, [path, text]] of files.entries()) {
    const [key, level] = path.split("/").map((part) => part.replace(/^\d+-|\.txt$/g, ""));
    const world = worlds.get(key) ?? { key, name: t(`world.${key}`), levels: [] };
    const [name, hint] = ["name", "hint"].map((field) =>
      tOr(`campaign.${level}.${field}`, text.match(`(?:^|\n)${field}: (.*)`)?.[1] ?? ""),
    );
    world.levels.push({ number: index + 1, text, name, hint });
    worlds.set(key, world);
  }
  return [...worlds.values()];
}
