// The draft that is open: what the core says of it, the tools in hand, and every command for it.

import { Game, Internal } from "../../snake.js";
import { t } from "../base/words.js";
import { openTest } from "../game/open.js";
import { solve } from "../game/solver.js";
import { shareLink } from "../views/share.js";
import { describeDraft } from "./verdict.js";

/** @import { Play } from "../game/play.js" */

/** @typedef {[column: number, row: number]} Cell */

/** They outlast a test, and go from one draft to the next. */
export const tools = { brush: "wall", arrow: "arrow-right", mirror: "none" };

export class Desk {
  state = Internal.desk();
  /** Stands in place of the verdict until the next edit. */
  message = "";
  /** Set by the screen on show. */
  onChange = () => {};
  /** The cells of the stroke under way. @type {Cell[]} */
  #stroke = [];
  /** @type {object | undefined} */
  #search;

  /** @param {Play} play @param {string} id */
  constructor(play, id) {
    this.play = play;
    this.id = id;
  }

  get draft() {
    return this.state.draft;
  }

  get isPainting() {
    return this.#stroke.length > 0;
  }

  get isSolving() {
    return this.#search !== undefined;
  }

  /** @param {string} message */
  say(message) {
    this.message = message;
    this.onChange();
  }

  /** @param {() => void} change A call to the core, which stores what comes of it. */
  edit(change) {
    const before = this.draft.text;
    change();
    this.state = Internal.desk();
    if (this.draft.text !== before) {
      this.#search = undefined;
      this.message = "";
    }
    this.onChange();
  }

  /** Catches up with another tab, but not in the middle of a stroke. */
  reread() {
    if (!this.isPainting) {
      this.edit(() => Internal.openDraft(this.id));
    }
  }

  /** Begins a stroke, or takes it on to a cell. @param {Cell} cell */
  paint(cell, brush = tools.brush) {
    if (String(cell) !== String(this.#stroke.at(-1))) {
      this.#stroke.push(cell);
      this.edit(() => Internal.paint(brush, tools.mirror, Uint8Array.from(this.#stroke.flat())));
    }
  }

  /** Ends any stroke. */
  lift({ isCalledOff = false } = {}) {
    if (this.isPainting) {
      this.#stroke = [];
      this.edit(() => {
        if (isCalledOff) {
          Internal.paint(tools.brush, tools.mirror, new Uint8Array());
        }
        Internal.settleDraft();
      });
    }
  }

  undo({ isRedo = false } = {}) {
    this.lift();
    this.edit(() => Internal.undoEdit(isRedo));
  }

  /** @param {Record<string, string>} keys As the text has them. */
  set(keys) {
    this.edit(() => Internal.setDraftKeys(Object.entries(keys).flat()));
  }

  test() {
    if (this.#isGame()) {
      openTest(this.play, `#level=${this.draft.code}`, this.id);
    }
  }

  share() {
    if (this.#isGame()) {
      const { code, aim, par } = this.draft;
      const copied = t(aim && !par ? "editor.copied.unproved" : "editor.copied");
      shareLink(`#level=${code}`, { copied, select: t("editor.select") }, (it) => this.say(it));
    }
  }

  async solve() {
    if (!this.#isGame()) {
      return;
    }
    const game = Game.fromLevel(this.draft.text);
    try {
      if (!this.draft.aim || game.status().scores.length > 1) {
        this.say(t(this.draft.aim ? "solve.alone" : "solve.aimless"));
      } else {
        await this.#searchFrom(game);
      }
    } finally {
      game.free();
    }
  }

  stopSolving() {
    this.#search = undefined;
    this.say("");
  }

  /** @param {Game} game */
  async #searchFrom(game) {
    const own = {};
    this.#search = own;
    /** @param {{ states: number }} search */
    const goesOn = ({ states }) => {
      if (this.#search === own) {
        this.say(t("solve.searching", { states }));
      }
      return this.#search === own;
    };
    goesOn({ states: 0 });
    const found = await solve(game, { goesOn });
    if (this.#search !== own) {
      return;
    }
    this.stopSolving();
    if (found?.verdict === "solved") {
      this.set({ solution: found.solution });
      openTest(this.play, `#replay=${Internal.solutionReplay(this.draft.text)}`, this.id);
    } else if (found) {
      this.say(t(`solve.${found.verdict}`));
    }
  }

  /** Says what stands in the way, if it is not. */
  #isGame() {
    this.lift();
    if (!this.draft.code) {
      this.say(t("editor.first", { mistake: describeDraft(this.draft) }));
    }
    return this.draft.code !== null;
  }
}
