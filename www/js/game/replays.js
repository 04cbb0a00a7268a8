// From a link's text to a replay that is ready to go on the board.

import { Game, Internal } from "../../snake.js";
import { notify, withdraw } from "../base/notices.js";
import { explain, t } from "../base/words.js";

/** @import { Play } from "./play.js" */

/**
 * The link's run, beside the run that it answers if there is one. `trouble` says why that second
 * run is missing. There is no result if another game has been opened meanwhile.
 * @param {Play} play @param {string} link
 */
export async function loadReplay(play, link) {
  const replay = Game.watch(link);
  const placeholder = play.game;
  let isReady = false;
  try {
    await check(play, replay);
    const trouble = await pair(play, replay, link);
    isReady = play.game === placeholder;
    return isReady ? { replay, trouble } : undefined;
  } finally {
    withdraw("loading");
    if (!isReady) {
      replay.free();
    }
  }
}

/** @param {Play} play @param {Game} replay @param {string} link */
async function pair(play, replay, link) {
  /** @type {Game | undefined} */
  let other;
  try {
    other = Internal.against(link);
    if (other && (await check(play, other)) && !Internal.pair(replay, other)) {
      return t("reply.other");
    }
  } catch (error) {
    return t("reply.trouble", { cause: explain(error) });
  } finally {
    other?.free();
  }
  return undefined;
}

/**
 * Checks a replay a part at a time, so that the page stays alive.
 * @param {Play} play @param {Game} replay @returns {Promise<boolean>} Whether it is still wanted.
 */
async function check(play, replay) {
  const placeholder = play.game;
  if (!replay.load()) {
    play.pause();
    play.refresh();
    notify("loading", t("player.loading"));
    while (play.game === placeholder && !replay.load()) {
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
  return play.game === placeholder;
}
