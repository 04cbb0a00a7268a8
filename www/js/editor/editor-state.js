// The draft that is open: the core's editor, the tools in hand, and every command for the draft.

import { Editor, Game, Internal } from "../../snake.js";
import { t } from "../base/words.js";
import { loadGame } from "../game/open.js";
import { solve } from "../game/solver.js";
import { keeper } from "../storage/keeper.js";
import { shareLink } from "../views/share.js";
import { summarize } from "./summary.js";
import { recall, remember } from "./tab-storage.js";

/** @import { Play } from "../game/play.js" */

/** @typedef {[column: number, row: number]} Cell */
/**
 * One edit, from a press to its release. Once it has ended, for any reason, its methods do nothing.
 * @typedef {{ extend(cell: Cell): void, commit(): void, cancel(): void }} Stroke
 */

export class EditorState {
  /** Stands in place of the draft's summary until the next edit. */
  message = "";
  /** Set by the screen or the panel on show. */
  onChange = () => {};
  /** The stroke under way. @type {Stroke | undefined} */
  stroke;
  /** What was typed in Text and does not read as a level, until it is mended or discarded. */
  unreadText = "";
  tools = { brush: "wall", arrow: "arrow-right", mirror: "none" };
  /** The map's zoom, its top left corner in cells, and the cursor. */
  place = { zoom: 0, corner: [0, 0], cursor: /** @type {Cell} */ ([0, 0]) };
  #editor;
  /**
   * Stands for the search under way, so that an earlier one can tell that it was stopped.
   * @type {object | undefined}
   */
  #search;

  /** @param {Play} play @param {string} id @returns {EditorState | undefined} Nothing if there is no such draft. */
  static open(play, id) {
    const editor = Editor.open(keeper, id);
    return editor && new EditorState(play, id, editor);
  }

  /** @param {Play} play @param {string} id @param {Editor} editor */
  constructor(play, id, editor) {
    const { past, future, unreadText } = recall(id);
    editor.restore(past, future);
    this.play = play;
    this.id = id;
    this.unreadText = unreadText;
    this.#editor = editor;
    this.isStored = editor.sync(keeper);
    this.status = editor.status();
    this.place.cursor = this.cellAt(this.draft.body[0] ?? 0);
  }

  get draft() {
    return this.status.draft;
  }

  get isSolving() {
    return this.#search !== undefined;
  }

  /** What the player must know before anything else, if there is such a thing. */
  get warning() {
    if (this.unreadText) {
      return t("editor.unread");
    }
    if (!this.isStored) {
      return t("editor.unstored");
    }
    return this.status.wrongSolution ? t("editor.solution.wrong") : "";
  }

  /** @param {number} position In the marks. @returns {Cell} */
  cellAt(position) {
    return [position % this.draft.width, Math.floor(position / this.draft.width)];
  }

  /** Keeps for a reload what is not in the draft itself. */
  remember() {
    const [past, future] = this.#editor.history();
    remember(this.id, { past, future, unreadText: this.unreadText });
  }

  /** When another draft takes its place. */
  free() {
    this.#editor.free();
  }

  /** @param {string} message */
  say(message) {
    this.message = message;
    this.onChange();
  }

  /** Makes a change and stores it. With none, catches up with storage. @param {(editor: Editor) => void} [change] */
  edit(change) {
    const before = this.draft.text;
    change?.(this.#editor);
    // Half a stroke is not stored, and another tab's change waits for the stroke to end.
    if (!this.stroke) {
      this.isStored = this.#editor.sync(keeper);
    }
    this.status = this.#editor.status();
    if (this.draft.text !== before) {
      this.#search = undefined;
      this.message = "";
    }
    this.onChange();
  }

  /** @param {Cell} first @returns {Stroke} */
  beginStroke(first, brush = this.tools.brush, { isStraight = false } = {}) {
    this.stroke?.commit();
    const { mirror } = this.tools;
    /** @type {Cell[]} */
    const cells = [];
    /** @param {"commit" | "cancel"} how */
    const end = (how) => {
      if (this.stroke === stroke) {
        this.stroke = undefined;
        this.edit((editor) => editor[how]());
      }
    };
    /** @type {Stroke} */
    const stroke = {
      extend: (cell) => {
        if (this.stroke === stroke && String(cell) !== String(cells.at(-1))) {
          cells.splice(isStraight ? 1 : cells.length, 1, cell);
          this.edit((editor) => editor.paint(brush, mirror, Uint8Array.from(cells.flat())));
        }
      },
      commit: () => end("commit"),
      cancel: () => end("cancel"),
    };
    this.stroke = stroke;
    stroke.extend(first);
    return stroke;
  }

  /** In the middle of a stroke, it takes back that stroke alone. */
  undo() {
    if (this.stroke) {
      this.stroke.cancel();
    } else {
      this.edit((editor) => editor.undo());
    }
  }

  redo() {
    if (!this.stroke) {
      this.edit((editor) => editor.redo());
    }
  }

  /** @param {Record<string, string>} keys As the text has them. */
  set(keys) {
    this.stroke?.commit();
    this.edit((editor) => editor.set(Object.entries(keys).flat()));
  }

  switchGravity() {
    this.stroke?.commit();
    this.edit((editor) => editor.switchGravity());
    // A start that would now fall is the news, if there is one.
    if (this.draft.faults.length === 0) {
      this.say(t(this.draft.gravity ? "editor.gravity.on" : "editor.gravity.off"));
    }
  }

  /** Ends the stroke and the search that are under way, before the map goes out of sight. */
  rest() {
    this.stroke?.commit();
    this.#search = undefined;
    this.say("");
  }

  test() {
    if (this.#checkPlayable()) {
      this.#leaveFor(`#level=${this.draft.code}`);
    }
  }

  share() {
    if (this.#checkPlayable()) {
      const { code, hasGoal, par } = this.draft;
      const copied = t(hasGoal && !par ? "editor.copied.unproved" : "level.copied");
      shareLink(`#level=${code}`, { copied, select: t("level.select") }, (it) => this.say(it));
    }
  }

  async solve() {
    if (!this.#checkPlayable()) {
      return;
    }
    const game = Game.fromLevel(this.draft.text);
    try {
      if (!this.draft.hasGoal || game.status().scores.length > 1) {
        this.say(t(this.draft.hasGoal ? "solve.alone" : "solve.aimless"));
      } else {
        await this.#searchFrom(game);
      }
    } finally {
      game.free();
    }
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
    this.rest();
    if (found?.verdict === "solved") {
      this.edit((editor) => editor.prove(found.moves));
      this.#leaveFor(`#replay=${Internal.solutionReplay(this.draft.text)}`);
    } else if (found) {
      this.say(t(`solve.${found.verdict}`));
    }
  }

  /** Closes the editor for a test. @param {string} link To the draft's level, or to a replay on it. */
  #leaveFor(link) {
    loadGame(this.play, "test", link, this.id);
    this.play.edit(undefined);
  }

  /** Whether the draft is a game, and the one that was meant. If not, it says what is wrong. */
  #checkPlayable() {
    this.stroke?.commit();
    const isPlayable = this.draft.code !== null && !this.unreadText;
    if (!isPlayable) {
      const fault = this.unreadText ? this.warning : summarize(this.draft);
      this.say(t("editor.first", { fault }));
    }
    return isPlayable;
  }
}
