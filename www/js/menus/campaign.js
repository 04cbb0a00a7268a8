// The worlds and their levels, from files such as www/levels/1-garden/01-first-bite.txt.

import { formatNumber, loadWordsFor, t, tOr } from "../base/words.js";

/**
 * @typedef {object} CampaignLevel
 * @property {string} key Its file's name, without the number.
 * @property {number} number From 1, through all the worlds.
 * @property {string} text The file, for `Game.fromLevel`.
 * @property {string} name
 * @property {string} hint
 * @property {string} nudge Empty if it has none.
 * @property {object[]} released The released levels whose stars it inherits, for `keeper.stars`.
 */

/**
 * @typedef {object} CampaignWorld
 * @property {string} key Its folder's name, without the number. It is also the world's look.
 * @property {string} name
 * @property {CampaignLevel[]} levels
 */

/** @returns {Promise<CampaignWorld[]>} With their words in the language in use. */
export async function loadCampaign() {
  const source = import("./level-files.js");
  const [files, allReleased] = await Promise.all([
    source.then(({ levelFiles }) => levelFiles()),
    source.then(({ releasedLevels }) => releasedLevels()),
    loadWordsFor("campaign"),
  ]);
  /** @type {Map<string, CampaignWorld>} */
  const worlds = new Map();
  for (const [index, [path, text]] of files.entries()) {
    const [key, level] = path.split("/").map((part) => part.replace(/^\d+-|\.txt$/g, ""));
    const world = worlds.get(key) ?? { key, name: t(`world.${key}`), levels: [] };
    const [name, hint, nudge] = ["name", "hint", "nudge"].map((field) =>
      tOr(`campaign.${level}.${field}`, text.match(`(?:^|\n)${field}: (.*)`)?.[1] ?? ""),
    );
    const released = allReleased.filter(({ heir }) => heir === level);
    world.levels.push({ key: level, number: index + 1, text, name, hint, nudge, released });
    worlds.set(key, world);
  }
  return [...worlds.values()];
}

/** @param {CampaignLevel} level */
export function nameLevel({ number, name }) {
  return `${formatNumber(number)} · ${name}`;
}
