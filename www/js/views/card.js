// What lies on the board while it rests: the prompt, the pause card and the result card.

import { button, element, make } from "../base/dom.js";
import { notify } from "../base/notices.js";
import { focusBoard } from "../base/screen.js";
import { explain, t } from "../base/words.js";
import { watch } from "../game/address.js";
import { device, onDevice } from "../input/device.js";
import { nameSteeringKeys } from "../input/keys.js";
import { records } from "../storage/records.js";
import { describeResult } from "./result.js";
import { share } from "./share.js";

/** @import { Play } from "../game/play.js" */
/** @typedef {{ heading: string, line: string, actions: [string, () => unknown][] }} Card */

/** Where a card's middle may lie, as a part of the board's height, in order of preference. */
const PLACES = { bottom: 0.8, top: 0.2, middle: 0.5 };
/** The prompt is small, and leaves its usual place only for something this near. */
const PROMPT_ROOM = 0.16;

/** @param {Play} play */
export function showCard(play) {
  const [prompt, card] = [element("prompt"), element("card")];
  let shown = "";

  function show() {
    const { phase, outcome } = play.status;
    const hasCard = !play.isWatching && (phase === "paused" || phase === "over");
    const hasPrompt = phase === (play.isWatching ? "over" : "ready");
    if (!hasCard && card.contains(document.activeElement)) {
      focusBoard();
    }
    card.hidden = !hasCard;
    prompt.hidden = !hasPrompt;
    if (hasPrompt) {
      const result = play.isWatching && describeResult(play, false);
      prompt.textContent = result ? `${result.heading}\n${result.cause}` : describeStart(play);
      prompt.dataset.place = clearestPlace(play, PROMPT_ROOM);
    }
    if (hasCard) {
      card.dataset.place = clearestPlace(play, 1);
      card.className = outcome === "won" ? "won" : "";
      fill(phase === "over" ? resultCard(play) : pauseCard(play));
    }
  }

  /** A card that has not changed is left alone, since a finger may be on one of its buttons. @param {Card} content */
  function fill({ heading, line, actions }) {
    const keys = actions.map(([key]) => t(key)).join();
    if (keys !== shown) {
      shown = keys;
      const hadFocus = card.contains(document.activeElement);
      const buttons = actions.map(([key, act], place) =>
        button(t(key), act, place ? "" : "primary"),
      );
      card.replaceChildren(
        make("h2", {}),
        make("p", {}),
        make("div", { className: "buttons" }, ...buttons),
      );
      if (hadFocus) {
        focusBoard();
      }
    }
    card.children[0].textContent = heading;
    card.children[1].textContent = line;
  }

  play.on("change", show);
  onDevice(show);
}

/** How to start, on the device in use. @param {Play} play */
export function describeStart({ people }) {
  const [first, second] = [nameSteeringKeys(".second"), nameSteeringKeys("")];
  if (people === 2) {
    return t(`start.two.${device()}`, { first, second });
  }
  const isRebound = device() === "keyboard" && second !== "↑ ← ↓ →";
  return isRebound ? t("start.keys", { keys: second }) : t(`start.${device()}`);
}

/** @param {Play} play @returns {Card} */
function pauseCard(play) {
  const { helped, autopilot } = play.status;
  return {
    heading: t("paused"),
    line: t(autopilot ? "paused.autopilot" : `paused.${device()}`),
    actions: [
      ["resume", () => play.resume()],
      helped ? ["rewind", () => play.rewind()] : ["autopilot", () => play.setAutopilot(true)],
      ["newGame", () => play.restart()],
    ],
  };
}

/** @param {Play} play @returns {Card} */
function resultCard(play) {
  const { heading, cause } = describeResult(play, play.isNewBest);
  const watchIt = () =>
    watch(play, play.game.replay()).catch((error) => notify("address", explain(error)));
  return {
    heading,
    line: device() === "gamepad" ? `${cause} · ${t("again.gamepad")}` : cause,
    actions: [
      ["again", () => play.restart()],
      play.status.outcome === "won" ? ["watch", watchIt] : ["rewind", () => play.rewind()],
      ["share", () => shareRun(play)],
    ],
  };
}

/** @param {Play} play */
function shareRun({ game, identity: { daily }, status: { score, helped } }) {
  const isDaily = daily !== null && !helped;
  share(game.replay(), isDaily ? { ...records().daily(daily), score } : undefined);
}

/** @param {Play} play @param {number} enough Room beyond this counts for nothing. */
function clearestPlace({ status, rules }, enough) {
  const rows = status.rows.map((row) => (row + 0.5) / Number(rules.size));
  /** @param {[string, number]} place */
  const room = ([, middle]) => Math.min(enough, ...rows.map((row) => Math.abs(row - middle)));
  return Object.entries(PLACES).reduce((best, place) =>
    room(place) > room(best) ? place : best,
  )[0];
}
