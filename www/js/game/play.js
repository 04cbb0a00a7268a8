// The game on the board, and every command that a key, a finger, a pad or a button can give it.

import { Game, Internal } from "../../snake.js";
import { readRules } from "../base/rules.js";
import { keeper } from "../storage/keeper.js";
import { setEditing } from "./history.js";
import { createLoop } from "./loop.js";

/** @import { Direction, Identity, Mark, Status } from "../../snake.js" */
/** @import { Level } from "../base/types.js" */

/**
 * @typedef {object} Listeners
 * @property {(draft?: string) => void} edit The editor is to show this draft, or to close.
 * @property {() => void} open Another game is on the board.
 * @property {() => void} stale This game has ended or gone on in another tab, or in an import.
 * @property {() => void} frame Time has passed.
 * @property {(before: Status, events: string[]) => void} change The status may differ. The core
 *   says what has happened: src/play/events.rs lists the names.
 */

const REWIND_SECONDS = 3;
/** The events after which the keeper is shown the game. */
const MILESTONES = ["started", "paused", "resumed", "helped", "rewound", "undone", "ended"];

export class Play {
  game = new Game();
  /** @type {Status} */
  status = this.game.status();
  /** @type {Identity} */
  identity = this.game.identity();
  rules = readRules("").values;
  /** The keeper's last word on this game. @type {Internal.Verdict} */
  verdict = "unsaved";
  /** The best to beat: the day's in a daily, and else the best under these rules. @type {Mark} */
  best = { finish: null, score: 0, time: 0 };
  /** @type {Level | null} */
  level = null;
  /** Whether this is a visit, and the player has a game of their own to go back to. */
  canGoBack = false;
  /** The id of the draft that this game is a test of. A test is neither saved nor recorded. @type {string | undefined} */
  draft;

  /** The save of the game that the last restart gave up. @type {string | undefined} */
  givenUp;
  /** @type {{ [Name in keyof Listeners]: Listeners[Name][] }} */
  #listeners = { edit: [], open: [], stale: [], frame: [], change: [] };
  #setMoving = createLoop((ms) => this.#frame(ms));
  #context;

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.#context = context;
  }

  /** What "play again" plays: rules, and a seed only if one was asked for. */
  get setup() {
    return this.identity.address;
  }

  get isWatching() {
    return this.status.watching;
  }

  get isRacing() {
    return this.status.lead !== null;
  }

  /** Whether the game is a replay, a race, a level or a daily, and so not under the player's own rules. */
  get isVisiting() {
    return this.isWatching || this.isRacing || this.level !== null || this.identity.daily !== null;
  }

  get isUnderWay() {
    return !this.isWatching && (this.status.phase === "running" || this.status.phase === "paused");
  }

  /** Whether the game is running, or counting down to that. */
  get isTicking() {
    return this.status.phase === "running" || this.status.count > 0;
  }

  /** Whether the game is a round of a match. */
  get isMatch() {
    const { modes, goal, time } = this.rules;
    const isEndless = modes.includes("zen") && goal === "none" && time === "none";
    return this.status.scores.length > 1 && !this.isWatching && !this.isRacing && !isEndless;
  }

  get isNewBest() {
    return this.verdict === "best";
  }

  get isSaved() {
    return this.verdict === "saved";
  }

  /** Rounds won by each snake. */
  get tally() {
    return this.status.wins;
  }

  /** Whether a crash readies a new game, with no result card. */
  get restartsAtOnce() {
    const isDecided = this.status.champion !== null;
    return this.rules.preset === "arcade" && !this.level && !this.isRacing && !isDecided;
  }

  /** Whether the game has ended as its rules intend, and not in a crash. */
  get hasRunItsCourse() {
    return this.status.outcome === "won" || this.status.outcome === "time";
  }

  /** In a race the verdict counts, whatever became of the snake. */
  get isWon() {
    const { race, outcome } = this.status;
    return race ? race.verdict === "won" : outcome === "won";
  }

  /** How many snakes people steer. */
  get people() {
    return this.status.people;
  }

  /** @template {keyof Listeners} Name @param {Name} name @param {Listeners[Name]} listener */
  on(name, listener) {
    this.#listeners[name].push(listener);
  }

  /** @param {Game} game @param {{ givenUp?: string, draft?: string }} about The fields of these names. */
  open(game, { givenUp, draft } = {}) {
    this.pause();
    this.draft = draft;
    this.game.free();
    this.game = game;
    this.givenUp = givenUp;
    this.status = game.status();
    this.identity = game.identity();
    this.rules = readRules(this.identity.setup).values;
    this.level = Internal.describeLevel(game);
    this.verdict = this.status.phase === "over" ? "entered" : keeper.check(game);
    this.best = keeper.best(game);
    this.#emit("open");
    this.refresh();
  }

  /** Opens the editor over the game, or with no draft closes it. @param {string} [draft] */
  edit(draft) {
    if (draft) {
      this.pause();
    }
    setEditing(this, draft);
    this.#emit("edit", draft);
  }

  /** Shows the game as it is now. Call it after any change to `game`. */
  refresh() {
    const [before, events] = [this.status, Internal.events(this.game)];
    this.status = this.game.status();
    if (events.some((event) => MILESTONES.includes(event)) && !this.keep()) {
      return;
    }
    if (events.includes("apple") || (this.status.puzzle && this.status.steps > 0)) {
      this.givenUp = undefined;
    }
    this.#emit("change", before, events);
    const hasCrashed = events.includes("ended") && !this.hasRunItsCourse;
    if (hasCrashed && this.restartsAtOnce && !this.isWatching) {
      this.restart();
    } else if (this.game.isMoving()) {
      this.#setMoving(true);
    } else {
      this.#rest();
    }
  }

  /** Has the game saved, or entered in the records. Says whether it is still on the board. */
  keep() {
    return this.draft !== undefined || this.#obey(keeper.keep(this.game));
  }

  /** Catches up with what another tab or an import has stored. */
  follow() {
    if (this.#obey(this.isUnderWay ? keeper.check(this.game) : this.verdict)) {
      this.refresh();
    }
  }

  draw() {
    this.game.draw(this.#context);
  }

  /** @param {Direction} direction @param {number} side The player, where several people play. */
  steer(direction, side = 0) {
    if (this.isWatching) {
      this.seek(this.status.position + (direction === "left" || direction === "up" ? -1 : 1));
      return;
    }
    Internal.press(this.game, direction, Math.min(side, this.people - 1));
    if (this.game.hasNews()) {
      this.refresh();
    }
  }

  /** @param {number} seat One of several people, who has pressed something that does not steer. */
  getReady(seat) {
    Internal.getReady(this.game, Math.min(seat, this.people - 1));
    if (this.game.hasNews()) {
      this.refresh();
    }
  }

  /** @param {boolean} on */
  boost(on) {
    this.game.setBoost(on);
  }

  pause() {
    this.game.pause();
    if (this.isTicking) {
      this.refresh();
    }
  }

  resume() {
    Internal.goOn(this.game);
    this.refresh();
  }

  togglePause() {
    if (this.isTicking) {
      this.pause();
    } else if (this.status.phase === "paused" || this.isWatching) {
      this.resume();
    }
  }

  restart() {
    if (this.isWatching) {
      this.game.seek(0);
      this.resume();
      return;
    }
    const givenUp = this.status.phase === "over" ? this.givenUp : this.#giveUp();
    this.open(Internal.again(this.game, this.setup), { givenUp, draft: this.draft });
  }

  /** By one key, which a player may hit by mistake, and so not while others are in the round. */
  restartByKey() {
    if (this.people === 1 || !this.isUnderWay) {
      this.restart();
    }
  }

  /** Takes back a puzzle's step, or else a restart, until the new game has had an apple. */
  undo() {
    const givenUp = this.givenUp;
    if (givenUp === undefined) {
      Internal.undo(this.game);
      this.refresh();
    } else {
      this.#giveUp();
      this.open(Internal.playOn(givenUp), { draft: this.draft });
      this.keep();
    }
  }

  rewind() {
    this.game.rewind(REWIND_SECONDS);
    this.refresh();
  }

  /** @param {number} step */
  seek(step) {
    this.game.seek(Math.max(step, 0));
    this.refresh();
  }

  /** @param {boolean} on */
  setAutopilot(on) {
    this.game.setAutopilot(on);
    this.refresh();
  }

  toggleFastForward() {
    if (this.status.autopilot) {
      this.game.setFastForward(!this.status.fastForward);
      this.resume();
    }
  }

  /** Returns what an undo should bring back: after two restarts, still the game that had apples. */
  #giveUp() {
    this.game.pause();
    this.status = this.game.status();
    const save = this.game.save();
    const isOurs = this.draft !== undefined || keeper.giveUp(this.game) !== "stale";
    return this.givenUp ?? (isOurs && this.isUnderWay && this.people === 1 ? save : undefined);
  }

  /** @param {Internal.Verdict} verdict */
  #obey(verdict) {
    this.verdict = verdict;
    if (verdict === "stale") {
      this.game.pause();
      this.status = this.game.status();
      this.#emit("stale");
    } else {
      this.best = keeper.best(this.game);
    }
    return verdict !== "stale";
  }

  /** @param {number} ms */
  #frame(ms) {
    this.game.advance(ms);
    if (this.game.hasNews()) {
      this.refresh();
    }
    this.#emit("frame");
    if (this.game.isMoving()) {
      this.draw();
    } else {
      this.#rest();
    }
  }

  #rest() {
    this.#setMoving(false);
    this.draw();
  }

  /** @template {keyof Listeners} Name @param {Name} name @param {Parameters<Listeners[Name]>} news */
  #emit(name, ...news) {
    for (const listener of this.#listeners[name]) {
      Reflect.apply(listener, undefined, news);
    }
  }
}
