// The plain objects that the wasm module hands over. src/web/ makes them.

/** @typedef {"up" | "down" | "left" | "right"} Direction */

/**
 * @typedef {object} Status
 * @property {"ready" | "running" | "paused" | "over"} phase
 * @property {string | null} outcome
 * @property {number | null} winner
 * @property {number[]} scores
 * @property {number} score The higher of the people's scores.
 * @property {{ title: number, next: number | null, eaten: number, needed: number }} rank
 * @property {number} steps
 * @property {number} people How many snakes people steer.
 * @property {number[]} wins Rounds won by each snake.
 * @property {boolean} watching Whether it is a replay.
 * @property {number | null} length The steps of the whole replay, when one is being watched.
 * @property {number} elapsed
 * @property {number} meals
 * @property {string | null} lastMeal
 * @property {boolean} helped
 * @property {boolean} autopilot
 * @property {boolean} fastForward
 * @property {number | null} lead Points ahead of the ghost, in a race.
 */

/**
 * @typedef {object} Identity
 * @property {string} setup The rules and the seed.
 * @property {string} address The rules, and the seed only if it was asked for.
 * @property {string} key Its save's.
 * @property {number} startedAt
 * @property {number | null} daily
 */

/** @typedef {"saved" | "unsaved" | "entered" | "best" | "stale"} Verdict */

/** What storage had no room for. @typedef {{ scores: boolean, saves: number, practice: number, replays: number }} Loss */

/** @typedef {{ setup: string, rules: string, seed: number | null, values: [string, string][] }} RulesDescription */

/** @typedef {{ key: string, setup: string, score: number, savedAt: number, eaten: boolean, visit: boolean }} Save */

/**
 * @typedef {object} Survey
 * @property {{ kind: string, right: number, down: number } | null} food
 * @property {{ direction: Direction, free: number, obstacle: string | null }[]} ways
 */

/** @typedef {{ day: number, setup: string, best: number | null, replay: string | null, streak: number }} Daily */

/** @typedef {{ score: number, at: number, elapsed: number, replay: string | null }} Entry */

/**
 * @typedef {object} Table
 * @property {string} rules
 * @property {number} title
 * @property {{ games: number }[]} played
 * @property {Entry[]} top
 * @property {Entry[]} helped
 * @property {Entry[]} recent
 */

export {};
