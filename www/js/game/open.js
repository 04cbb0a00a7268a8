// Asks the controller for another game, and shows what comes of that. src/control/open.rs has the rules.

import { notify, withdraw } from "../base/notices.js";
import { readRules } from "../base/rules.js";
import { calm } from "../base/screen.js";
import { explain, t } from "../base/words.js";
import { changeSettings } from "../storage/settings.js";
import { fetchMonth } from "./puzzle-files.js";

/** @import { Internal } from "../../snake.js" */
/** @import { Play } from "./play.js" */

/**
 * It throws an error with a code if the text is bad.
 * @param {Play} play @param {Internal.Request} request @returns {boolean} False if a saved game has ended.
 */
function open(play, request, text = "", draft = "") {
  try {
    return play.controller.open(request, text, draft);
  } finally {
    showOpened(play);
  }
}

/** @param {Play} play */
export function showOpened(play) {
  // A page that waits for its first puzzle goes on saying that it is loading.
  if (play.report.kind === "blank" && play.controller.wantedMonth()) {
    return;
  }
  const before = play.identity;
  play.refresh();
  if (play.identity !== before) {
    withdraw("address");
    offerSave(play);
  }
}

/** @param {Play} play */
function offerSave(play) {
  const save = play.controller.saveToOffer();
  if (save) {
    const act = () => resumeSave(play, save.key) || withdraw("save");
    notify("save", t("save.offer", { score: save.score }), { label: t("resume"), act });
  } else {
    withdraw("save");
  }
}

/**
 * Fetches any daily puzzle that was asked for. Has any replay checked, and then plays it, unless it
 * is an invitation.
 * @param {Play} play @returns {Promise<boolean>} Whether all of the link could be read.
 */
export async function finishLoading(play) {
  let progress = "loading";
  /** @type {Error | undefined} */
  let cause;
  try {
    const month = play.controller.wantedMonth();
    if (month) {
      play.controller.openMonth(month, await fetchMonth(month));
    }
    for (let part = 0; play.controller.isLoading(); part++) {
      ({ progress, cause } = play.controller.load());
      if (progress === "loading") {
        if (part === 0) {
          notify("loading", t("player.loading"));
        }
        await new Promise((resolve) => setTimeout(resolve));
      }
    }
  } finally {
    withdraw("loading");
    if (play.controller.hasNews()) {
      showOpened(play);
    }
  }
  if (progress === "loading") {
    return true;
  }
  if (play.isWatching && !play.status.invitation && !calm.matches && !document.hidden) {
    play.resume();
  }
  if (progress === "partial") {
    notify("address", cause ? t("reply.trouble", { cause: explain(cause) }) : t("reply.other"));
  }
  return progress === "done";
}

/** Opens a set-up's saved game if it has one, and else a new game. @param {Play} play @param {string} setup */
export function openSetup(play, setup) {
  open(play, "setup", setup);
}

/** Opens a set-up, and remembers its rules for the next visit. @param {Play} play @param {string} setup */
export function chooseSetup(play, setup) {
  open(play, "choice", setup);
  changeSettings({ rules: readRules(setup).rules, chosenAt: Date.now() });
}

/** @param {Play} play @param {number} [day] A past one, or else today. */
export function openDay(play, day) {
  open(play, "day", String(day ?? ""));
}

/** @param {Play} play @param {number} [day] A past one, or else today. */
export function openPuzzle(play, day) {
  return load(play, "puzzle", String(day ?? "")).catch((error) =>
    notify("address", explain(error)),
  );
}

/** @param {Play} play */
export function watchShortestWay(play) {
  return load(play, "shortestWay");
}

/** @param {Play} play @param {string} level Its text, its link or the code of that. */
export function openLevel(play, level) {
  open(play, "level", level);
}

/** @param {Play} play @param {string} key @returns {boolean} Whether the game is still unfinished. */
export function resumeSave(play, key) {
  return open(play, "save", key);
}

/** Starts a game against the run on the board. @param {Play} play */
export function race(play) {
  open(play, "raceThis");
}

/** Goes back to the player's own game. @param {Play} play */
export function leave(play) {
  try {
    open(play, "home");
  } catch (error) {
    notify("address", explain(error));
  }
}

/** Leaves the editor for a game on a draft, or a replay of one. @param {Play} play @param {string} link @param {string} draft */
export function openTest(play, link, draft) {
  const loading = load(play, "test", link, draft);
  play.edit(undefined);
  return loading;
}

/** Opens a replay, a level or rules, from whatever was pasted. @param {Play} play @param {string} text */
export function openPasted(play, text) {
  return load(play, "pasted", text);
}

/** Plays a run of the player's own. @param {Play} play @param {string} link */
export function watch(play, link) {
  return load(play, "watch", link);
}

/** Plays the run of the game on the board. @param {Play} play */
export function watchAgain(play) {
  return load(play, "watchThis");
}

/** Starts a game against a run of the player's own. @param {Play} play @param {string} link */
export function raceOwn(play, link) {
  return load(play, "race", link);
}

/** @param {Play} play @param {Internal.Request} request */
async function load(play, request, text = "", draft = "") {
  open(play, request, text, draft);
  await finishLoading(play);
}
