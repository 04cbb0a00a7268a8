// Asks the controller for another game, and shows what comes of that. src/control/open.rs has the rules.

import { notify, withdraw } from "../base/notices.js";
import { readRules } from "../base/rules.js";
import { reducedMotion } from "../base/screen.js";
import { explain, t } from "../base/words.js";
import { changeSettings } from "../storage/settings.js";
import { fetchMonth } from "./puzzle-files.js";

/** @import { Internal } from "../../snake.js" */
/** @import { Play } from "./play.js" */

/** A month that comes sooner than this needs no notice. */
const SLOW_MS = 400;

/**
 * For a request that needs no loading. It throws an error with a code if the text is bad.
 * @param {Play} play @param {Internal.Request} request @returns {boolean} False if a saved game has ended.
 */
export function openGame(play, request, text = "", draft = "") {
  try {
    return play.controller.open(request, text, draft);
  } finally {
    showOpened(play);
  }
}

/** For a request that may lead to a replay or a daily puzzle. @param {Play} play @param {Internal.Request} request */
export async function loadGame(play, request, text = "", draft = "") {
  openGame(play, request, text, draft);
  await finishLoading(play);
}

/** Says why a game could not be opened. @param {unknown} error */
export function showOpenError(error) {
  notify("address", explain(error));
}

/** @param {Play} play */
export function showOpened(play) {
  const before = play.identity;
  play.refresh();
  if (play.identity !== before) {
    withdraw("address");
    withdraw("loading");
    offerSave(play);
  }
}

/** @param {Play} play */
function offerSave(play) {
  const save = play.controller.saveToOffer();
  if (save) {
    const act = () => openGame(play, "save", save.key) || withdraw("save");
    notify("save", t("save.offer", { score: save.score }), { label: t("resume"), act });
  } else {
    withdraw("save");
  }
}

/**
 * Fetches the daily puzzle, or checks the replay, that the controller waits for. A replay then starts
 * to play, unless it is an invitation.
 * @param {Play} play @returns {Promise<boolean>} Whether all of the link could be read.
 */
export async function finishLoading(play) {
  let progress = "loading";
  /** @type {Error | undefined} */
  let cause;
  try {
    const month = play.controller.wantedMonth();
    if (month) {
      play.controller.openMonth(month, await waitForMonth(play, month));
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
  if (play.isWatching && !play.status.invitation && !reducedMotion.matches && !document.hidden) {
    play.resume();
  }
  if (progress === "partial") {
    notify("address", cause ? t("reply.trouble", { cause: explain(cause) }) : t("reply.other"));
  }
  return progress === "done";
}

/** @param {Play} play @param {string} month */
function waitForMonth(play, month) {
  const sayIfWanted = () => play.controller.wantedMonth() && notify("loading", t("loading.puzzle"));
  const timer = setTimeout(sayIfWanted, SLOW_MS);
  return fetchMonth(month).finally(() => clearTimeout(timer));
}

/** Opens a set-up, and remembers its rules for the next visit. @param {Play} play @param {string} setup */
export function chooseSetup(play, setup) {
  openGame(play, "choice", setup);
  changeSettings({ rules: readRules(setup).rules, chosenAt: Date.now() });
}

/** @param {Play} play @param {number} [day] A past one, or else today. */
export function openPuzzle(play, day) {
  return loadGame(play, "puzzle", String(day ?? "")).catch(showOpenError);
}

/** Goes back to the player's own game. @param {Play} play */
export function leave(play) {
  try {
    openGame(play, "home");
  } catch (error) {
    showOpenError(error);
  }
}
