// What the browser's history holds, and what Back does. It touches nothing: history.js carries it out.
//
// Layers lie over the player's own game: a game of another kind, the editor, a test, a dialog. Each
// has an entry, so that Back closes the top one. A page cannot delete an entry, so one whose layer
// was closed by a button is used again by the next layer, or else Back passes over it.

/**
 * What the page shows.
 * @typedef {object} Screen
 * @property {boolean} isOwn Whether the game is under the player's own rules.
 * @property {boolean} isTest
 * @property {boolean} isEditing
 * @property {boolean} hasDialog Other than the editor's own.
 */

/** @typedef {"game" | "editor" | "test" | "dialog"} Layer */

/**
 * Where the page is in the history.
 * @typedef {object} Position
 * @property {number} chain Shared by an entry that the browser made and those that the page put on it.
 * @property {number} depth How many entries of the chain lie under this one.
 * @property {Layer[]} layers The top one last.
 * @property {boolean} isOverOwn Whether the chain has shown the player's own game.
 */

/**
 * @typedef {{ type: "show", screen: Screen, isFramed: boolean }
 *   | { type: "arrive", entry?: Position, newChain: number }} NavigationEvent
 */

/**
 * `open` is to open what the entry names, and `skip` to go back once more.
 * @typedef {"push" | "replace" | "open" | "skip" | `close ${Layer}`} Action
 */

/**
 * @param {Position | undefined} position Nothing on a page that has just loaded.
 * @param {NavigationEvent} event @returns {{ position: Position, action: Action }}
 */
export function navigate(position, event) {
  if (event.type === "arrive") {
    const { entry, newChain } = event;
    if (position && entry?.chain === position.chain && entry.depth === position.depth - 1) {
      const top = position.layers.at(-1);
      return {
        position: { ...position, depth: entry.depth, layers: position.layers.slice(0, -1) },
        action: top ? `close ${top}` : "skip",
      };
    }
    return { position: entry ?? startOf(newChain), action: "open" };
  }
  const { screen, isFramed } = event;
  const { chain, depth, ...before } = position ?? startOf(0);
  const isOverOwn = before.isOverOwn || screen.isOwn;
  // The editor and its tests keep whatever lay under them, though a test takes the board.
  const hasGame = screen.isTest ? before.layers.includes("game") : isOverOwn && !screen.isOwn;
  const layers = /** @type {Layer[]} */ (
    [
      hasGame && "game",
      (screen.isEditing || screen.isTest) && "editor",
      screen.isTest && !screen.isEditing && "test",
      screen.hasDialog && "dialog",
    ].filter(Boolean)
  );
  // A frame shares its history with the page that holds it.
  const isDeeper = layers.length > depth && !isFramed;
  return {
    position: { chain, depth: depth + Number(isDeeper), layers, isOverOwn },
    action: isDeeper ? "push" : "replace",
  };
}

/** @param {number} chain @returns {Position} */
function startOf(chain) {
  return { chain, depth: 0, layers: [], isOverOwn: false };
}
