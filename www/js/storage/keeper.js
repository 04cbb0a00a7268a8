// Hands localStorage to the core's keeper, which decides all that is saved and recorded.

import { Internal } from "../../snake.js";
import { keysStarting, read, remove, report, write } from "./store.js";

/** @import { Game } from "../../snake.js" */

/** @template T @param {T} answer */
function withTroubles(answer) {
  Internal.troubles().forEach(report);
  return answer;
}

export const keeper = {
  open: () => withTroubles(Internal.openKeeper({ read, write, remove, keys: keysStarting })),
  /** Saves a game, or enters it if it is over. @param {Game} game */
  keep: (game) => withTroubles(Internal.keep(game)),
  /** @param {Game} game */
  giveUp: (game) => withTroubles(Internal.giveUp(game)),
  /** Writes nothing. @param {Game} game */
  check: (game) => withTroubles(Internal.check(game)),
  /** @param {Game} game */
  best: (game) => withTroubles(Internal.best(game)),
  /** @param {Game} game */
  bestReplay: (game) => withTroubles(Internal.bestReplay(game)),
  /** @param {Game} game @param {object[]} released The released levels whose stars it inherits. */
  stars: (game, released) => withTroubles(Internal.stars(game, JSON.stringify(released))),
  /** The one last played comes first. */
  saves: () => withTroubles(Internal.saves()),
  /** The latest copy of a saved game, unless it has ended. @param {string} key */
  resume: (key) => withTroubles(Internal.resume(key)),
  records: () => withTroubles(Internal.records()),
  /** The highest under a game's rules. @param {Game} game */
  title: (game) => withTroubles(Internal.title(game)),
  /** Each date that has been played, with its medal. */
  medals: () => withTroubles(Internal.medals()),
  /** The streak is as it stands today. @param {number} [day] Today, unless it is given. */
  daily(day) {
    const today = Internal.daily();
    return withTroubles(
      day === undefined ? today : { ...Internal.daily(day), streak: today.streak },
    );
  },
  /** The daily puzzles' results, and the streak as it stands today. */
  puzzles: () => withTroubles(Internal.puzzles()),
  /** The player's own, and those received. */
  levels: () => withTroubles(Internal.levels()),
  /** @param {Game} game One on a level from a link. */
  receive: (game) => withTroubles(Internal.receive(game)),
  /** @param {string} id @param {boolean} isDeleted */
  setDeleted: (id, isDeleted) => withTroubles(Internal.setDeleted(id, isDeleted)),
  /** Makes a win a draft's solution, if it is the shortest. @param {string} draft @param {Game} game */
  prove: (draft, game) => withTroubles(Internal.proveDraft(draft, game)),
  export: () => withTroubles(Internal.exportFile()),
  /** @param {string} file */
  import: (file) => withTroubles(Internal.importFile(file)),
};
