// Rules as the page handles them: a text, the value of each key, and a name in players' words.

import { describeRules, Internal } from "../../snake.js";
import { t } from "./words.js";

/** @type {Internal.Vocabulary | undefined} */
let cached;

/** Every name and limit that the core uses. It can be asked for only once the wasm has loaded. */
export function vocabulary() {
  cached ??= Internal.vocabulary();
  return cached;
}

/** Throws an error with a code if the rules are bad. @param {string} text As in `size=12&speed=5`. */
export function readRules(text) {
  const description = describeRules(text);
  return { ...description, values: Object.fromEntries(description.values) };
}

/** @param {string} rules The `rules` that `readRules` gives. */
export function isLevel(rules) {
  return rules.startsWith("level=");
}

/** The preset and the size, then whatever differs from the preset. @param {string} text */
export function nameRules(text) {
  const { values, rules } = readRules(text);
  if (isLevel(rules)) {
    return `${t("level")} · ${nameValue("size", values.size)}`;
  }
  const parts = [t(`preset.${values.preset}`), nameValue("size", values.size)];
  for (const [key, value] of new URLSearchParams(rules)) {
    if (key === "players") {
      parts.push(...namePlayers(values));
    } else if (!["preset", "size", "people", "rival"].includes(key)) {
      parts.push(nameValue(key, value));
    }
  }
  return parts.join(" · ");
}

/** How many snakes people steer, and how many the computer. @param {Record<string, string>} values */
export function countPlayers({ players, people, rival }) {
  const count = Number(people) || (rival === "none" ? Number(players) : 1);
  return { people: count, rivals: Number(players) - count };
}

/** @param {Record<string, string>} values */
function namePlayers(values) {
  const { people, rivals } = countPlayers(values);
  const names = [
    people > 1 && t("players.count", { count: people }),
    rivals > 0 && nameValue("rival", values.rival) + (rivals > 1 ? ` ×${rivals}` : ""),
  ];
  return names.filter((name) => name !== false);
}

/** One rule in players' words. @param {string} key @param {string} value */
export function nameValue(key, value) {
  if (key === "modes") {
    const modes = (value || "none").split(",");
    return modes.map((mode) => t(`modes.${mode}`)).join(" · ");
  }
  if (key === "size") {
    return `${value}×${value}`;
  }
  if (key === "rival") {
    return t(`company.${value}`);
  }
  const count = Number(value);
  return Number.isNaN(count) ? t(`${key}.${value}`) : t(`${key}.count`, { count });
}
