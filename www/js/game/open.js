// Every way for a game to get on the board: by the address, a save, a level, a link or a race.

import { Game, Internal } from "../../snake.js";
import { listen } from "../base/dom.js";
import { notify, withdraw } from "../base/notices.js";
import { isLevel, readRules } from "../base/rules.js";
import { calm } from "../base/screen.js";
import { explain, t } from "../base/words.js";
import { keeper } from "../storage/keeper.js";
import { changeSettings, settings } from "../storage/settings.js";
import {
  currentEntry,
  editedDraft,
  homePlace,
  noteArrival,
  noteTest,
  recordPlace,
  showAddress,
} from "./history.js";
import { loadReplay } from "./replays.js";

/** @import { Place } from "./history.js" */
/** @import { Play } from "./play.js" */

/** @param {Play} play */
export function followAddress(play) {
  listen(window, "popstate", () => openAddress(play));
  play.on("open", () => {
    recordPlace(play);
    play.canGoBack = play.isVisiting && Boolean(homePlace() || ownSave() || settings.chosenAt);
  });
  play.on("change", (_, events) => {
    const entry = currentEntry();
    if (events.includes("ended") || (entry && entry.place.givenUp !== play.givenUp)) {
      recordPlace(play);
    }
  });
  play.on("stale", () => resumeSave(play, play.identity.key) || open(play, again(play)));
  openAddress(play);
}

/** @param {Play} play */
function again({ game, setup }) {
  return Internal.again(game, setup);
}

/** @param {Play} play */
async function openAddress(play) {
  const { search, hash } = location;
  const place = currentEntry()?.place;
  play.pause();
  noteArrival();
  try {
    if (place?.draft) {
      showTest(play, hash, place.draft);
    } else if (kindOfLink(hash) === "replay") {
      await watch(play, hash, !place?.isOwn, () => showAddress(search + hash));
    } else if (kindOfLink(hash) === "level" && !place?.last) {
      (place ? openLevel : receiveLevel)(play, hash);
    } else if (readRules(search).named || place?.last) {
      openPlace(play, place ?? { setup: readRules(search).setup });
    } else if (!(place && resumeSave(play, place.key))) {
      // A bare address that has shown the player's own game does not turn into a race or a daily.
      openOwnGame(play, place ? ownSave() : keeper.saves()[0]);
    }
  } catch (error) {
    const message = explain(error);
    openOwnGame(play, keeper.saves()[0]);
    // It stays, to be corrected, or reloaded after an update.
    showAddress(search + hash);
    notify("address", message);
  }
  if (place?.givenUp && place.setup === play.setup) {
    play.givenUp = place.givenUp;
    play.refresh();
  }
  play.edit(editedDraft());
}

/** The marker comes before the code, which may spell anything. @param {string} link */
function kindOfLink(link) {
  const marker = link.match(/(replay|level)(=|%(25)*3D)/i) ?? link.match(/^#(replay|level)$/i);
  return marker?.[1].toLowerCase();
}

/** Opens a replay, a level or rules, from whatever was pasted. @param {Play} play @param {string} text */
export async function openPasted(play, text) {
  const kind = kindOfLink(text);
  if (kind === "level") {
    receiveLevel(play, text);
  } else if (!kind && readRules(text).named) {
    openSetup(play, readRules(text).setup);
  } else {
    await watch(play, text, true);
  }
}

/** The latest save under rules that the player chose. */
function ownSave() {
  return keeper.saves().find(({ visit }) => !visit);
}

/** Opens what the player did last: the latest save, or the rules chosen since. @param {Play} play @param {Internal.Save} [latest] */
function openOwnGame(play, latest) {
  if (!(latest && latest.savedAt > settings.chosenAt && resumeSave(play, latest.key))) {
    openSetup(play, chosenRules());
  }
}

/** Leaves a visit for the game that the player was in. @param {Play} play */
export function leave(play) {
  play.pause();
  openPlace(play, ownPlace());
}

function ownPlace() {
  return homePlace() ?? ownSave() ?? { setup: chosenRules() };
}

/** That of the game that `leave` opens. */
export function ownSetup() {
  return ownPlace().setup;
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
  resumeOrOpen(play, new Game(setup));
}

/** @param {Play} play @param {string} level Its text, its link or the code of that. */
export function openLevel(play, level) {
  resumeOrOpen(play, Game.fromLevel(level));
}

/** A level that came by a link is kept in My levels. @param {Play} play @param {string} link */
function receiveLevel(play, link) {
  const game = Game.fromLevel(link);
  keeper.receive(game);
  resumeOrOpen(play, game);
}

/** Leaves the editor for a game on a draft, or a replay of one. @param {Play} play @param {string} link @param {string} draft */
export function openTest(play, link, draft) {
  noteTest();
  showTest(play, link, draft);
  play.edit(undefined);
}

/** @param {Play} play @param {string} link @param {string} draft */
function showTest(play, link, draft) {
  const isReplay = kindOfLink(link) === "replay";
  play.open(isReplay ? Game.watch(link) : Game.fromLevel(link), { draft });
  withdraw("address");
  withdraw("save");
  if (isReplay && !calm.matches && !document.hidden) {
    play.resume();
  }
}

/** @param {Play} play @param {Game} fresh */
function resumeOrOpen(play, fresh) {
  play.pause();
  const { address } = fresh.identity();
  const save = keeper.saves().find(({ setup }) => setup === address);
  if (save && resumeSave(play, save.key)) {
    fresh.free();
  } else {
    open(play, fresh);
  }
}

/** @param {Play} play @param {Partial<Place> & { setup: string }} place */
function openPlace(play, { setup, key, last }) {
  if (key && resumeSave(play, key)) {
    return;
  }
  if (last) {
    const game = Game.fromSave(last);
    // A race that is over comes back as it ended, since it can still be sent back.
    if (game.state().outcome !== null && Internal.ghostReplay(game)) {
      open(play, game);
    } else {
      open(play, Internal.again(game, setup));
      game.free();
    }
  } else {
    openSetup(play, setup);
  }
}

/** @param {Play} play @param {string} key @returns {boolean} Whether the game is still unfinished. */
export function resumeSave(play, key) {
  play.pause();
  const game = keeper.resume(key);
  if (game) {
    open(play, game);
  }
  return game !== undefined;
}

/**
 * Opens a replay. A challenge waits to be raced or watched, and any other plays.
 * @param {Play} play @param {string} link @param {boolean} isChallenge
 * @param {() => void} [onTrouble] Called if only the first of two runs could be opened.
 */
export async function watch(play, link, isChallenge = false, onTrouble) {
  const { replay, trouble } = (await loadReplay(play, link)) ?? {};
  if (!replay) {
    return;
  }
  const waits = isChallenge && !replay.status().race;
  if (waits) {
    Internal.invite(replay);
  } else {
    replay.seek(0);
  }
  open(play, replay);
  if (trouble) {
    onTrouble?.();
    notify("address", trouble);
  }
  if (!waits && !calm.matches && !document.hidden) {
    play.resume();
  }
}

/** Opens the replay of the game on the board. That of a test is a test too. @param {Play} play */
export async function watchAgain(play) {
  const link = `#replay=${play.game.replay()}`;
  return play.draft ? openTest(play, link, play.draft) : watch(play, link);
}

/** Starts a game against a run of the player's own. @param {Play} play @param {string} link */
export async function raceOwn(play, link) {
  const { replay } = (await loadReplay(play, link)) ?? {};
  if (replay) {
    open(play, replay.race());
    replay.free();
  }
}

/** Starts a game against the run on the board. @param {Play} play */
export function race(play) {
  open(play, play.game.race(), play.draft);
}

/** @param {Play} play @param {Game} game @param {string} [draft] */
function open(play, game, draft) {
  play.open(game, { draft });
  withdraw("address");
  offerSave(play);
}

/** @param {Play} play */
function offerSave(play) {
  // A level that was left halfway is taken up again from Levels.
  const saves = keeper.saves().filter(({ setup }) => !isLevel(setup));
  const latest = saves.find(({ eaten, key }) => eaten || key === play.identity.key);
  if (latest && !play.level && latest.key !== play.identity.key) {
    const message = t("save.offer", { score: latest.score });
    const act = () => resumeSave(play, latest.key) || withdraw("save");
    notify("save", message, { label: t("resume"), act });
  } else {
    withdraw("save");
  }
}
