import { t } from "../../base/words.js";
import { device } from "../../input/device.js";
import { nameSteeringKeys } from "../../input/keys.js";
import { themeFor } from "../board.js";
import { lastRound } from "../last-round.js";
import { nameSeat } from "../result.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function startCard(play) {
  if (play.status.phase !== "ready" || play.isWatching) {
    return undefined;
  }
  const { scores } = play.status;
  const start = describeStart(play).split("\n");
  if (scores.length === 1) {
    return { lines: start };
  }
  const theme = themeFor(play.rules.preset);
  const people = play.people > 1 ? start : [t("seat.you", { start: start[0] })];
  return {
    heading: lastRound(play)?.verdict,
    lines: scores.map((_, seat) => ({ text: people[seat] ?? nameSeat(play, seat), seat, theme })),
  };
}

/** How to start, on the device in use. @param {Play} play */
export function describeStart({ people }) {
  const [first, second] = [nameSteeringKeys(0), nameSteeringKeys(1)];
  if (people === 2) {
    return t(`start.two.${device()}`, { first, second });
  }
  const isRebound = device() === "keyboard" && second !== "↑ ← ↓ →";
  return isRebound ? t("start.keys", { keys: second }) : t(`start.${device()}`);
}
