import { t } from "../../base/words.js";
import { loadGame, showOpenError } from "../../game/open.js";
import { device } from "../../input/device.js";
import { describeChampion, describeMatch, describeTally, portraitTheme } from "../match.js";
import { dailyResult, describeMedal } from "../medals.js";
import { describeResult, isGivenUp } from "../result.js";
import { share } from "../share.js";
import { offersAfter } from "./offers.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Action, Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function resultCard(play) {
  const { phase, challenge, helped, stars, champion } = play.status;
  if (phase !== "over" && !isGivenUp(play)) {
    return undefined;
  }
  const { heading, badge, cause } = describeResult(play, play.isNewBest && !play.isWatching);
  if (play.isWatching) {
    return { heading, lines: [cause] };
  }
  const daily = dailyResult(play);
  const watchIt = () => loadGame(play, "watchThis").catch(showOpenError);
  /** @type {Action[]} */
  const onward = [
    [t(labelOfNext(play)), () => play.restart()],
    play.hasRunItsCourse
      ? [t("watch"), watchIt]
      : [t("rewind"), () => play.rewind(), { note: !helped && t("note.helped") }],
  ];
  const isWorthSharing = play.report.hasScored || play.status.outcome === "won";
  /** @type {Action[]} */
  const sharing = isWorthSharing ? [[t("share"), () => share(play.game.replay(), daily)]] : [];
  /** @type {Card} */
  const card = {
    heading,
    badge,
    stars: helped ? 0 : stars,
    lines: [
      cause,
      play.isMatch && describeMatch(play),
      daily ? describeMedal(daily) : false,
      device() === "gamepad" && t("again.gamepad"),
    ],
    isWon: play.report.isWon,
    isBeside: stars > 0,
    actions:
      challenge && !helped
        ? [[t("race.sendBack"), () => share(play.controller.bothRuns())], ...onward]
        : [...onward, ...sharing],
    offers: offersAfter(play),
  };
  return champion === null ? card : { ...card, ...describeMatchWin(play, champion, cause) };
}

/** @param {Play} play */
function labelOfNext({ status: { race, champion }, isMatch }) {
  if (isMatch) {
    return champion === null ? "match.next" : "match.again";
  }
  return race ? "level.again" : "again";
}

/** What makes a round's card the winner's. @param {Play} play @param {number} player @param {string} cause */
function describeMatchWin(play, player, cause) {
  return {
    heading: describeChampion(play, player),
    lines: [{ text: describeTally(play), player, theme: portraitTheme(play) }, cause],
    isWon: player < play.people,
  };
}
