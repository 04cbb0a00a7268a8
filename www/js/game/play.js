// The page's side of the core's controller: it passes commands on, and tells listeners what came of them.

import { Internal } from "../../snake.js";
import { halt } from "../base/dom.js";
import { readRules } from "../base/rules.js";
import { createLoop } from "./loop.js";

/** @import { Controller, Direction, Status } from "../../snake.js" */
/** @import { Level } from "../base/types.js" */

/**
 * @typedef {object} Listeners
 * @property {(draft?: string) => void} edit The editor is to show this draft, or to close.
 * @property {() => void} open Another game is on the board.
 * @property {() => void} frame Time has passed.
 * @property {(before: Status, events: string[]) => void} change The status may differ. The core
 *   says what has happened: src/play/events.rs lists the names.
 */

export class Play {
  rules = readRules("").values;
  /** @type {Level | null} */
  level = null;
  /** The id of the draft that lies open over the game. @type {string | undefined} */
  editing;

  /** @type {{ [Name in keyof Listeners]: Listeners[Name][] }} */
  #listeners = { edit: [], open: [], frame: [], change: [] };
  #setMoving = createLoop((ms) => this.#frame(ms));
  #context;

  /** @param {Controller} controller @param {CanvasRenderingContext2D} context */
  constructor(controller, context) {
    this.#context = context;
    this.controller = controller;
    /** Always the game that is on the board. */
    this.game = controller.game();
    this.report = controller.report();
    this.status = this.game.status();
    this.identity = this.game.identity();
    // A snake that can no longer be steered must not run on into a wall.
    halt.signal.addEventListener("abort", () => this.#setMoving(false));
  }

  /** What "play again" plays. Unlike `identity.setup`, it has a seed only if one was asked for. */
  get setup() {
    return this.identity.address;
  }

  get draft() {
    return this.report.draft ?? undefined;
  }

  get best() {
    return this.report.best;
  }

  get canGoBack() {
    return this.report.canGoBack;
  }

  get isMatch() {
    return this.report.isMatch;
  }

  get restartsAtOnce() {
    return this.report.restartsAtOnce;
  }

  get isNewBest() {
    return this.report.saveStatus === "best";
  }

  /** Whether the game is of any other kind than the player's own. */
  get isAwayFromOwnGame() {
    return this.report.kind !== "own" && this.report.kind !== "blank";
  }

  get isRacing() {
    return this.report.kind === "race";
  }

  get isWatching() {
    return this.status.watching;
  }

  /** Whether the board shows a replay of a daily puzzle's best solution. */
  get isShortestWay() {
    return this.isWatching && this.report.puzzleDay !== null;
  }

  /** Whether the snake moves only when it is steered. */
  get isStepByStep() {
    return this.rules.speed === "manual";
  }

  get hasSeveralSnakes() {
    return this.status.scores.length > 1;
  }

  /** Whether the game is running, or counting down to that. */
  get isTicking() {
    return this.status.phase === "running" || this.status.count > 0;
  }

  /** Whether the game has ended as its rules intend, and not in a crash. */
  get hasRunItsCourse() {
    return this.status.outcome === "won" || this.status.outcome === "time";
  }

  /** How many snakes people steer. */
  get people() {
    return this.status.people;
  }

  /** @template {keyof Listeners} Name @param {Name} name @param {Listeners[Name]} listener */
  on(name, listener) {
    this.#listeners[name].push(listener);
  }

  /** @param {Internal.Command} command */
  send(command) {
    this.controller.run(command);
    this.refresh();
  }

  /** @param {Direction} direction @param {number} player It matters where several people play. */
  steer(direction, player = 0) {
    this.controller.steer(direction, player);
    this.#showNews();
  }

  /** @param {number} player One of several people, who has pressed something that does not steer. */
  getReady(player) {
    this.controller.getReady(player);
    this.#showNews();
  }

  /** @param {boolean} on */
  boost(on) {
    this.controller.run(on ? "startBoost" : "stopBoost");
  }

  pause() {
    this.controller.run("pause");
    this.#showNews();
  }

  resume() {
    this.send("resume");
  }

  restart() {
    this.send("restart");
  }

  undo() {
    this.send("undo");
  }

  rewind() {
    this.send("rewind");
  }

  /** @param {boolean} on */
  setAutopilot(on) {
    this.send(on ? "startAutopilot" : "stopAutopilot");
  }

  /** @param {number} step */
  seek(step) {
    this.controller.seek(step);
    this.refresh();
  }

  /** Opens the editor over the game, or with no draft closes it. @param {string} [draft] */
  edit(draft) {
    if (draft) {
      this.pause();
    }
    this.editing = draft;
    this.#emit("edit", draft);
  }

  /** Shows the game as it is now. Call it after any call to `controller`. */
  refresh() {
    // A page that waits for its first puzzle has no game to show, and goes on saying that it is loading.
    const isWaiting = this.report.kind === "blank" && this.controller.wantedMonth();
    if (isWaiting || halt.signal.aborted) {
      return;
    }
    let before = this.status;
    this.report = this.controller.report();
    this.status = this.game.status();
    const { events, key } = this.report;
    if (events.includes("opened") || key !== this.identity.key) {
      this.identity = this.game.identity();
    }
    if (events.includes("opened")) {
      before = this.status;
      this.rules = readRules(this.identity.setup).values;
      this.level = Internal.describeLevel(this.game);
      this.#emit("open");
    } else if (this.level && events.includes("ended")) {
      // A win on one of the player's own levels may have given it a par.
      const { par, starSteps } = Internal.describeLevel(this.game) ?? this.level;
      Object.assign(this.level, { par, starSteps });
    }
    this.#emit("change", before, events);
    if (this.controller.hasNews()) {
      this.refresh();
    } else if (this.game.isMoving()) {
      this.#setMoving(true);
    } else {
      this.#rest();
    }
  }

  draw() {
    this.game.draw(this.#context);
  }

  #showNews() {
    if (this.game.hasNews() || this.controller.hasNews()) {
      this.refresh();
    }
  }

  /** @param {number} ms */
  #frame(ms) {
    this.game.advance(ms);
    this.#showNews();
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
