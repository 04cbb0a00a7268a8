import { joinSentences, t } from "../../base/words.js";
import { device } from "../../input/device.js";
import { nameSteeringKeys } from "../../input/keys.js";
import { settings } from "../../storage/settings.js";
import { lastRound } from "../last-round.js";
import { describeMatch, namePlayer, portraitTheme } from "../match.js";
import { explainModes } from "../mode-lines.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function startCard(play) {
  if (play.status.phase !== "ready" || play.isWatching) {
    return undefined;
  }
  const { scores } = play.status;
  const modes = explainModes(play).map((aside) => ({ aside }));
  if (scores.length === 1) {
    return { lines: [...modes, describeStart(play)] };
  }
  // Where three or four share a touch screen, each part of it shows its own snake.
  const isZoned = device() === "touch" && play.people > 2;
  const players = [...scores.keys()].slice(isZoned ? play.people : 0);
  const theme = portraitTheme(play);
  return {
    heading: lastRound()?.heading ?? (play.isMatch ? describeMatch(play) : ""),
    lines: [
      ...(play.status.wins.some(Boolean) ? [] : modes),
      ...players.map((player) => ({ text: describePlayer(play, player), player, theme })),
      play.people > 1 && t(`ready.${device()}`),
    ],
  };
}

/** Whose snake it is, and what steers it. @param {Play} play @param {number} player */
function describePlayer(play, player) {
  const { people, status } = play;
  const who = namePlayer(play, player);
  if (player >= people) {
    return who;
  }
  if (people === 1) {
    return t("who.you", { start: describeStart(play) });
  }
  const keys = nameSteeringKeys(player);
  const zone =
    people === 3 && player === 2 ? "foot" : `${people > 2 ? "quarter" : "half"}.${player}`;
  const means = {
    keyboard: keys,
    touch: t(`zone.${zone}`),
    gamepad: t("ready.pad", { number: player + 1, keys }),
  };
  const how = status.awaited.includes(player) ? means[device()] : t("ready.done");
  return t("labelled", { label: who, text: how });
}

/** How to start, on the device in use. @param {Play} play @returns {string} */
export function describeStart(play) {
  if (play.people > 1) {
    const players = Array.from({ length: play.people }, (_, player) =>
      describePlayer(play, player),
    );
    return joinSentences([...players, t(`ready.${device()}`)]);
  }
  const keys = nameSteeringKeys(1);
  const isRebound = device() === "keyboard" && keys !== "↑ ← ↓ →";
  const hasPad = device() === "touch" && settings.pad;
  return isRebound ? t("start.keys", { keys }) : t(`start.${hasPad ? "pad" : device()}`);
}
