// The address and the browser's history, which follow the game on the board.

import { Internal } from "../../snake.js";
import { withHostKeys } from "../base/host.js";
import { readRules } from "../base/rules.js";

/** @import { Play } from "./play.js" */

/**
 * Enough to open a game again, after a reload or Back.
 * @typedef {object} Place
 * @property {string} address
 * @property {string} setup
 * @property {string} key Its save's, should it have one.
 * @property {string} [draft] That which it is a test of.
 * @property {string} [last] A save that hands its ghost and its tally on to a new game.
 * @property {string} [givenUp] The save of a game whose restart can still be undone.
 * @property {boolean} [isOwn] Whether it is a replay of the player's, and so no challenge.
 */

/**
 * @typedef {object} Entry
 * @property {Place} place
 * @property {Place} [home]
 * @property {string} [editing] The draft that lies open over the game.
 * @property {boolean} [isOverEditor] Whether it is the entry that the editor's panels and tests share.
 */

/** The last game under the player's own rules. @type {Place | undefined} */
let home = currentEntry()?.home;
/** Whether the next game to open may get an entry of its own. */
let isAtHome = false;
/** @type {string | undefined} */
let editing;
let isOverEditor = false;
let hasPanel = false;

export function editedDraft() {
  return editing;
}

/** The editor gets an entry of its own, unless it takes back that of its test. @param {Play} play @param {string} [draft] */
export function setEditing(play, draft) {
  if (draft !== editing) {
    const isNewEntry = !editing && !play.draft;
    editing = draft;
    recordPlace(play, isNewEntry);
  }
}

/**
 * The editor's panels and tests share an entry, so that Back leads from any of them to the editor.
 * @returns {boolean} Whether that entry has yet to be made.
 */
function goOverEditor() {
  const isFirst = !isOverEditor;
  isOverEditor = true;
  return isFirst;
}

/** @param {Play} play @param {boolean} isOpen Whether a panel is in the editor's place. */
export function notePanel(play, isOpen) {
  hasPanel = isOpen && editing !== undefined;
  if (hasPanel) {
    recordPlace(play, goOverEditor());
  }
}

/** The game that opens next is a test. */
export function noteTest() {
  editing = undefined;
  isAtHome = goOverEditor();
}

export function homePlace() {
  return home;
}

/** @returns {Entry | undefined} */
export function currentEntry() {
  const isOurs = history.state?.place?.address === location.search + location.hash;
  return isOurs ? history.state : undefined;
}

/** The browser has gone to another entry, so the game that opens next belongs in that one. */
export function noteArrival() {
  const entry = currentEntry();
  isAtHome = false;
  isOverEditor = entry?.isOverEditor ?? false;
  // Back closes a panel. With none it leaves the editor, even for an entry that was the editor's too.
  editing = editing && !hasPanel ? undefined : entry?.editing;
  hasPanel = false;
  home = entry?.home ?? home;
}

/** A visit gets an entry of its own, so that Back leads to the player's game. @param {Play} play */
export function recordPlace(play, isNewEntry = false) {
  const { game, setup, identity, status, isVisiting, isRacing } = play;
  const last = isRacing || status.wins.some(Boolean) ? game.save() : undefined;
  const isOwn = status.watching && !status.challenge;
  const place = {
    address: withHostKeys(addressOf(play)),
    setup,
    key: identity.key,
    draft: play.draft,
    last,
    givenUp: play.givenUp,
    isOwn,
  };
  const isLeavingHome = isAtHome && isVisiting;
  isAtHome = !isVisiting;
  home = isAtHome ? place : home;
  isOverEditor &&= Boolean(editing || play.draft);
  showAddress(
    place.address,
    { place, home, editing, isOverEditor },
    isNewEntry || isLeavingHome ? "pushState" : "replaceState",
  );
}

/** @param {string} address @param {Entry | null} entry @param {"pushState" | "replaceState"} how */
export function showAddress(address, entry = null, how = "replaceState") {
  try {
    history[how](entry, "", location.pathname + address);
  } catch {
    // Safari limits how often the address may change, and some frames forbid it.
  }
}

/** What follows `#replay=`: a game's run, and the run that it is up against. @param {Play["game"]} game */
export function bothRuns(game) {
  const theirs = Internal.ghostReplay(game);
  return game.replay() + (theirs ? `&against=${theirs}` : "");
}

/** @param {Play} play */
function addressOf({ isWatching, level, game, setup }) {
  if (isWatching) {
    return `#replay=${bothRuns(game)}`;
  }
  if (level) {
    return `#level=${game.levelCode()}`;
  }
  // The default rules are spelled out once an address has named others: bare, it means "my own".
  return setup ? `?${setup}` : hasNamedRules() ? "?preset=classic" : "";
}

/** Bad rules are rules too. */
function hasNamedRules() {
  try {
    return readRules(location.search).named;
  } catch {
    return true;
  }
}
