// What the rules form offers, and the rules that each choice leads to. The core lists the keys.

import { countPlayers, nameValue, readRules, vocabulary } from "../../base/rules.js";
import { formatNumber, t } from "../../base/words.js";

/** @typedef {Record<string, string>} Values The value of each key. */
/** @typedef {{ code: string, size?: string, mode?: string, other?: string }} Refusal */

/**
 * Of a long range, the numbers that are offered. An address can ask for any. Each speed here has a
 * name.
 * @type {Record<string, string[]>}
 */
const OFFERED = {
  speed: ["2", "5", "8", "10", "15", "50"],
  goal: ["10", "25", "50", "100"],
  time: ["30", "60", "120", "300"],
};
/** Who plays is one choice in the menu, "company", for these keys of the rules. */
export const COMPANY_KEYS = ["players", "people", "rival"];
/** With a rival, two more choices say how many snakes each side has. */
export const SIDES = ["people", "rivals"];

/** Every value that a key can take. @param {string} name */
export function valuesOf(name) {
  const { words = [], range } = vocabulary().keys.find((key) => key.name === name) ?? {};
  const [least, most] = range ?? [1, 0];
  return [...Array.from({ length: most - least + 1 }, (_, step) => String(least + step)), ...words];
}

/** So many people on their own, or a rival of some strength. */
function companies() {
  return [...valuesOf("players"), ...valuesOf("rival").slice(1)];
}

/**
 * Who plays after a choice. Where the board has no room for all, the other side gives way.
 * @param {Values} rules @param {string} name @param {string} value
 */
function companyAfter(rules, name, value) {
  if (name === "company" && Number(value)) {
    return { players: value, people: "auto", rival: "none" };
  }
  const takingOver = { people: 1, rivals: Math.max(Number(rules.players) - 1, 1) };
  const before = rules.rival === "none" ? takingOver : countPlayers(rules);
  const people = name === "people" ? Number(value) : before.people;
  const rivals = name === "rivals" ? Number(value) : before.rivals;
  const players = Math.min(people + rivals, valuesOf("players").length);
  const steered = name === "rivals" ? players - rivals : people;
  return {
    players: String(players),
    people: steered > 1 ? String(steered) : "auto",
    rival: name === "company" ? value : rules.rival,
  };
}

/** The value of each of the menu's fields. @param {Values} rules @returns {Values} */
export function fieldsOf(rules) {
  const { people, rivals } = countPlayers(rules);
  const company = rules.rival === "none" ? rules.players : rules.rival;
  return { ...rules, company, people: String(people), rivals: String(rivals) };
}

/** A list's values and their names. @param {string} name @param {Values} rules @returns {[string, string][]} */
export function optionsOf(name, rules) {
  if (SIDES.includes(name)) {
    return valuesOf("players")
      .slice(0, -1)
      .map((count) => [count, formatNumber(Number(count))]);
  }
  const values = name === "company" ? companies() : valuesOf(name);
  const offered = values.filter(
    (value) => !Number(value) || value === rules[name] || (OFFERED[name]?.includes(value) ?? true),
  );
  return offered.map((value) => [value, nameChoice(name, value)]);
}

/** @param {string} name @param {string} value */
export function nameChoice(name, value) {
  if (name === "speed" && OFFERED.speed.includes(value)) {
    return `${t(`speed.${value}`)} (${formatNumber(Number(value))})`;
  }
  if (SIDES.includes(name)) {
    return t(name);
  }
  return name === "company" ? t(`company.${value}`) : nameValue(name, value);
}

/** @param {string} list Such as the modes. */
export function split(list) {
  return list.split(",").filter(Boolean);
}

/** The modes that come with a preset. @param {string} preset */
export function modesOf(preset) {
  return split(readRules(`preset=${preset}`).values.modes);
}

/**
 * The rules after a choice, which may not be playable. Choosing a mode again takes it away.
 * @param {Values} rules @param {string} name @param {string} value
 * @param {string[]} ownModes Those that the player chose, and that a preset did not bring.
 * @returns {Values}
 */
export function rulesAfter(rules, name, value, ownModes) {
  if (name === "preset") {
    return withPreset(rules, value, ownModes);
  }
  if (name === "modes") {
    const modes = split(rules.modes);
    const others = modes.filter((mode) => mode !== value);
    return { ...rules, modes: String(modes.includes(value) ? others : [...others, value]) };
  }
  const isCompany = name === "company" || SIDES.includes(name);
  return { ...rules, ...(isCompany ? companyAfter(rules, name, value) : { [name]: value }) };
}

/**
 * The players, maze, goal, time limit and step-by-step play outlast a change of preset.
 * @param {Values} rules @param {string} preset @param {string[]} ownModes
 */
function withPreset(rules, preset, ownModes) {
  const kept = [...COMPANY_KEYS, "maze", "goal", "time", ...(Number(rules.speed) ? [] : ["speed"])];
  const next = {
    preset,
    ...Object.fromEntries(kept.map((key) => [key, rules[key]])),
    modes: String([...new Set([...modesOf(preset), ...ownModes])]),
  };
  // A preset's own mode gives way to the player's, and the board grows if the maze needs it.
  if (refusalOf({ ...next, maze: "none" })?.mode) {
    next.modes = String(ownModes);
  }
  const size = refusalOf(next)?.size;
  return size ? { ...next, size } : next;
}

/** @param {Values} rules */
export function asText(rules) {
  return String(new URLSearchParams(rules));
}

/** The core's error, if it cannot play some rules. @param {Values} rules */
export function refusalOf(rules) {
  try {
    readRules(asText(rules));
    return undefined;
  } catch (error) {
    return /** @type {Refusal} */ (error);
  }
}
