// The game on the board, and every command that a key, a finger, a pad or a button can give it.

import { Game } from "../../snake.js";
import { readRules } from "../base/rules.js";
import { records } from "../storage/records.js";
import { createLoop } from "./loop.js";

/** @import { Direction, Identity, Status } from "../base/types.js" */

/**
 * @typedef {object} Events
 * @property {() => void} open Another game is on the board.
 * @property {() => void} end The game has ended, or is being given up.
 * @property {() => void} help A game that has had no help is about to get some.
 * @property {(before: Status) => void} change The status may differ.
 */

const REWIND_SECONDS = 3;

export class Play {
  game = new Game();
  /** @type {Status} */
  status = this.game.status();
  /** @type {Identity} */
  identity = this.game.identity();
  rules = readRules("").values;
  /** What "play again" plays: rules, and a seed only if one was asked for. */
  setup = "";
  /** Whether the game that ended last beat the best before it. */
  isNewBest = false;
  /** Rounds won by each of two players, under these rules. */
  tally = [0, 0];
  /** Whether the game is in storage as it stands. */
  isSaved = false;

  /** @type {{ [Name in keyof Events]: Events[Name][] }} */
  #listeners = { open: [], end: [], help: [], change: [] };
  #setMoving = createLoop((ms) => this.#frame(ms));
  #context;

  /** @param {CanvasRenderingContext2D} context */
  constructor(context) {
    this.#context = context;
  }

  get isWatching() {
    return this.status.length !== null;
  }

  get isRacing() {
    return this.status.lead !== null;
  }

  /** Whether the game is a replay, a race or a daily, and so not under the player's own rules. */
  get isVisiting() {
    return this.isWatching || this.isRacing || this.identity.daily !== null;
  }

  get isUnderWay() {
    return !this.isWatching && (this.status.phase === "running" || this.status.phase === "paused");
  }

  /** Whether a crash readies a new game, with no result card. */
  get restartsAtOnce() {
    return this.rules.preset === "arcade";
  }

  /** The best to beat: the day's in a daily, and else the best under these rules. */
  get best() {
    const { daily } = this.identity;
    return (daily === null ? records().best(this.game) : records().daily(daily).best) ?? 0;
  }

  /** How many snakes people steer. */
  get people() {
    return this.rules.rival === "none" ? Number(this.rules.players) : 1;
  }

  /** @template {keyof Events} Name @param {Name} name @param {Events[Name]} listener */
  on(name, listener) {
    this.#listeners[name].push(listener);
  }

  /** @param {Game} game @param {string} setup */
  open(game, setup) {
    this.pause();
    this.game.free();
    this.game = game;
    this.setup = setup;
    this.status = game.status();
    this.identity = game.identity();
    this.rules = readRules(this.identity.setup).values;
    this.#emit("open");
    this.refresh();
  }

  /** Shows the game as it is now. Call it after any change to `game`. */
  refresh() {
    const before = this.status;
    this.status = this.game.status();
    const { phase, outcome } = this.status;
    const hasEnded = phase === "over" && before.phase !== "over" && !this.isWatching;
    if (hasEnded) {
      this.#emit("end");
    }
    for (const listener of this.#listeners.change) {
      listener(before);
    }
    if (hasEnded && this.restartsAtOnce && outcome !== "won") {
      this.restart();
    } else if (this.game.isMoving()) {
      this.#setMoving(true);
    } else {
      this.#rest();
    }
  }

  draw() {
    this.game.draw(this.#context);
  }

  /** @param {Direction} direction @param {number} side The player, where two people play. */
  steer(direction, side = 0) {
    if (this.isWatching) {
      this.seek(this.status.steps + (direction === "left" || direction === "up" ? -1 : 1));
      return;
    }
    this.game.turn(direction, this.people === 2 ? side : 0);
    if (this.game.hasNews() || this.status.autopilot) {
      this.refresh();
    }
  }

  /** @param {boolean} on */
  boost(on) {
    this.game.setBoost(on);
  }

  pause() {
    this.game.pause();
    if (this.status.phase === "running") {
      this.refresh();
    }
  }

  resume() {
    this.game.resume();
    this.refresh();
  }

  togglePause() {
    if (this.status.phase === "running") {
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
    this.pause();
    if (this.status.phase === "paused") {
      this.#emit("end");
    }
    if (this.isRacing) {
      this.open(this.game.race(), this.setup);
    } else {
      // A daily may have been begun on an earlier day.
      const setup = this.identity.daily === null ? this.setup : records().daily().setup;
      this.open(new Game(setup), setup);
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
    this.#beforeHelp(on);
    this.game.setAutopilot(on);
    this.refresh();
  }

  /** @param {boolean} on */
  setHints(on) {
    this.#beforeHelp(on);
    this.game.setHints(on);
  }

  toggleFastForward() {
    if (this.status.autopilot) {
      this.game.setFastForward(!this.status.fastForward);
      this.resume();
    }
  }

  /** @param {boolean} isComing */
  #beforeHelp(isComing) {
    if (isComing && this.isUnderWay && !this.game.status().helped) {
      this.#emit("help");
    }
  }

  /** @param {number} ms */
  #frame(ms) {
    this.game.advance(ms);
    if (this.game.hasNews()) {
      this.refresh();
    }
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

  /** @param {"open" | "end" | "help"} name */
  #emit(name) {
    for (const listener of this.#listeners[name]) {
      listener();
    }
  }
}
