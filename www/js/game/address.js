// Which game is on the board: the one that the address names, a saved one, or a replay.

import { Game } from "../../snake.js";
import { listen } from "../base/dom.js";
import { notify, withdraw } from "../base/notices.js";
import { readRules } from "../base/rules.js";
import { calm } from "../base/screen.js";
import { explain, t } from "../base/words.js";
import { listSaves, saveKey } from "../storage/saves.js";
import { changeSettings, settings } from "../storage/settings.js";
import { noteUnreadable, onOtherTab } from "../storage/store.js";

/** @import { Play } from "./play.js" */
/** @import { Save } from "../storage/saves.js" */

/** @param {Play} play */
export function followAddress(play) {
  listen(window, "hashchange", () => openAddress(play));
  play.on("open", () => showAddress(addressOf(play)));
  // A game that has gone on in another tab must not be played, or saved, from its old position.
  onOtherTab((key) => {
    if (play.isUnderWay && play.status.phase === "paused" && key === saveKey(play.identity)) {
      openSetup(play, play.setup);
    }
  });
  openAddress(play);
}

/** @param {Play} play */
function addressOf({ isWatching, game, setup }) {
  if (isWatching) {
    return `#replay=${game.replay()}`;
  }
  // The default rules are spelled out once an address has named others: bare, it means "my own".
  return setup ? `?${setup}` : location.search && "?preset=classic";
}

/** @param {string} address */
function showAddress(address) {
  if (address !== location.search + location.hash) {
    try {
      history.replaceState(null, "", location.pathname + address);
    } catch {
      // Safari limits how often the address may change, and some frames forbid it.
    }
  }
}

/** @param {Play} play */
async function openAddress(play) {
  const { search, hash } = location;
  try {
    if (/replay/i.test(hash)) {
      await watch(play, hash);
    } else if (namesRules(search)) {
      openSetup(play, readRules(search).setup);
    } else {
      openOwnGame(play);
    }
  } catch (error) {
    const message = explain(error);
    openOwnGame(play);
    // It stays, to be corrected, or reloaded after an update.
    showAddress(search + hash);
    notify("address", message);
  }
}

/** Links pick up tracking parameters, which alone do not ask for a game. @param {string} query */
function namesRules(query) {
  const { values, setup } = readRules(query);
  const keys = [...new URLSearchParams(query).keys()];
  return setup !== "" || keys.some((key) => key.trim().toLowerCase() in values);
}

/** Opens what the player did last: the latest save, or the rules chosen since. @param {Play} play */
export function openOwnGame(play) {
  const [latest] = listSaves();
  openSetup(play, latest?.savedAt > settings.chosenAt ? latest.address : chosenRules());
}

/** Leaves a replay, a race or a daily for the player's own rules. @param {Play} play */
export function leave(play) {
  if (play.isWatching) {
    openOwnGame(play);
  } else {
    chooseSetup(play, chosenRules());
  }
}

function chosenRules() {
  try {
    return readRules(settings.rules).rules;
  } catch (error) {
    notify("address", explain(error));
    return "";
  }
}

/** Opens a set-up, and remembers its rules for the next visit. @param {Play} play @param {string} setup */
export function chooseSetup(play, setup) {
  play.pause();
  changeSettings({ rules: readRules(setup).rules, chosenAt: Date.now() });
  openSetup(play, setup);
}

/** Opens a set-up's saved game if it has one, and else a new game. @param {Play} play @param {string} setup */
export function openSetup(play, setup) {
  play.pause();
  const save = listSaves().find(({ address }) => address === setup);
  if (!save || !resumeSave(play, save)) {
    open(play, new Game(setup), setup);
  }
}

/** @param {Play} play @param {Save} save @returns {boolean} Whether it could be played through. */
export function resumeSave(play, save) {
  try {
    open(play, Game.fromSave(save.text), save.address);
    return true;
  } catch (error) {
    noteUnreadable(save.key, error);
    return false;
  }
}

/** Checks a replay a part at a time, so that the page stays alive. @param {Play} play @param {string} link */
export async function watch(play, link) {
  const replay = Game.watch(link);
  try {
    if (!replay.load()) {
      const placeholder = play.game;
      play.pause();
      play.refresh();
      notify("loading", t("player.loading"));
      while (!replay.load()) {
        await new Promise((resolve) => setTimeout(resolve));
        if (play.game !== placeholder) {
          return replay.free();
        }
      }
    }
  } catch (error) {
    replay.free();
    throw error;
  } finally {
    withdraw("loading");
  }
  replay.seek(0);
  open(play, replay, readRules(replay.identity().setup).rules);
  if (!calm.matches && !document.hidden) {
    play.resume();
  }
}

/** Starts a game against the run on the board. @param {Play} play */
export function race(play) {
  open(play, play.game.race(), play.identity.setup);
}

/** @param {Play} play @param {Game} game @param {string} setup */
function open(play, game, setup) {
  play.open(game, setup);
  withdraw("address");
  offerSave(play);
}

/** @param {Play} play */
function offerSave(play) {
  const onBoard = play.isWatching ? "" : saveKey(play.identity);
  const [latest] = listSaves();
  if (latest && latest.key !== onBoard) {
    const message = t("save.offer", { score: latest.score });
    notify("save", message, { label: t("resume"), act: () => openSetup(play, latest.address) });
  } else {
    withdraw("save");
  }
}
