// The plain objects that the wasm module hands over. src/web/ makes them.

/** @typedef {"up" | "down" | "left" | "right"} Direction */

/**
 * @typedef {object} Status
 * @property {"ready" | "running" | "paused" | "over"} phase
 * @property {string | null} outcome
 * @property {number | null} winner
 * @property {number[]} scores
 * @property {number} score The higher of the people's scores.
 * @property {number} apples Those of the same snake.
 * @property {{ title: number, next: number | null, eaten: number, needed: number }} rank
 * @property {number} steps
 * @property {number} people How many snakes people steer.
 * @property {number[]} wins Rounds won by each snake.
 * @property {number} firstTo The rounds that win the match.
 * @property {number | null} champion Who has won it.
 * @property {(string | null)[]} crashes What each snake has crashed into.
 * @property {number[]} gone The seats whose snakes have left the board.
 * @property {number[]} awaited Those of several people for whom the game waits.
 * @property {number} count What the count before they set off shows, or 0.
 * @property {boolean} watching Whether it is a replay.
 * @property {number | null} length The steps of the whole replay, when one is being watched.
 * @property {number} position The step on show, which in a replay of two runs may be past `steps`.
 * @property {number} elapsed
 * @property {number} meals
 * @property {string | null} lastMeal
 * @property {{ eaten: number, of: number, hasExit: boolean } | null} goal
 * @property {boolean} puzzle Whether a person is solving one.
 * @property {boolean} stuck Whether they have no move left.
 * @property {number} stars Those of a level that has been won.
 * @property {boolean} helped
 * @property {boolean} autopilot
 * @property {boolean} fastForward
 * @property {number | null} lead Points ahead of the ghost, in a race.
 * @property {Race | null} race In a race, or a replay of two runs.
 * @property {boolean} challenge Whether the run that is watched or raced is someone else's.
 * @property {Mark | null} invitation What there is to beat, while a challenge waits.
 */

/**
 * @typedef {object} Race
 * @property {Mark} ours
 * @property {Mark | null} theirs At its end.
 * @property {Mark} ghost At this step.
 * @property {"won" | "lost" | "tied" | "practice" | null} verdict
 */

/** @typedef {{ apples: number, time: number | null }} Split */

/**
 * @typedef {object} Identity
 * @property {string} setup The rules and the seed.
 * @property {string} address The rules, and the seed only if it was asked for.
 * @property {string} key Its save's.
 * @property {number} startedAt
 * @property {number | null} daily The date whose game it is.
 * @property {boolean} isOnTime Whether it was begun on that date.
 * @property {number[] | null} targets The scores for bronze, silver and gold, if it has medals.
 */

/**
 * @typedef {object} Level
 * @property {string} name
 * @property {string} hint
 * @property {string} rules The text that names its records.
 * @property {number | null} par
 * @property {[number, number] | null} starSteps The most steps that earn two stars, and three.
 * @property {number} [number] Its place in the campaign.
 * @property {boolean} [isDark] Whether its world lies indoors.
 * @property {boolean} [isLast] Whether every other level of the campaign is finished.
 * @property {string} [next] The text of the level to play after it.
 */

/** How good a run is. `finish` is steps in a level, and else milliseconds. @typedef {{ finish: number | null, score: number, time: number }} Mark */

/** @typedef {"saved" | "unsaved" | "entered" | "best" | "stale"} Verdict */

/** One of the player's levels. @typedef {{ id: string, text: string, received: boolean, deleted: boolean, at: number }} Sheet */

/** What storage had no room for. @typedef {{ scores: boolean, levels: number, saves: number, practice: number, replays: number }} Loss */

/** @typedef {{ setup: string, rules: string, seed: number | null, named: boolean, values: [string, string][] }} RulesDescription */

/** @typedef {{ key: string, setup: string, score: number, steps: number, savedAt: number, eaten: boolean, visit: boolean }} Save */

/** @typedef {{ kind: string, right: number, down: number }} Bearing */

/**
 * @typedef {object} Survey
 * @property {Bearing | null} food
 * @property {Direction[]} shields
 * @property {Bearing[]} cargo
 * @property {Bearing | null} exit
 * @property {{ direction: Direction, free: number, obstacle: string | null, pieces: { kind: string, steps: number }[] }[]} ways
 */

/**
 * @typedef {object} Daily
 * @property {number} day
 * @property {number} today
 * @property {string} setup
 * @property {number[]} targets The scores for bronze, silver and gold.
 * @property {number | null} best
 * @property {string | null} replay
 * @property {boolean} isOnTime Whether a game of that date was begun on it.
 * @property {number} streak
 */

/**
 * @typedef {object} Standing
 * @property {number} title
 * @property {number} games
 * @property {number} apples
 * @property {number[]} medals How many days have ended on bronze, silver and gold.
 * @property {{ key: string, value: string, medal: number }[]} grid
 */

/** @typedef {{ score: number, at: number, elapsed: number, replay: string | null, time: number | null, finish: number | null, seed: number | null, daily: number | null }} Entry */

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
