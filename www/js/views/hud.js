// The lines above and below the board: score, best, set-up and title.

import { element, make, setText } from "../base/dom.js";
import { nameRules } from "../base/rules.js";
import { formatDay, t } from "../base/words.js";
import { onSettings, settings } from "../storage/settings.js";
import { lastRound } from "./last-round.js";
import { describeLead, isEarned } from "./result.js";

/** @import { Play } from "../game/play.js" */

const PROMOTION_MS = 2500;

/** @param {Play} play */
export function showHud(play) {
  let otherScores = "";
  let promotion = 0;

  function showSetup() {
    const { daily, setup } = play.identity;
    const name = daily === null ? nameRules(setup) : `${t("menu.daily")} · ${formatDay(daily)}`;
    setText("setup", name);
  }

  function showScores() {
    const { scores, score, steps } = play.status;
    const [first, ...others] = lastRound(play)?.scores ?? scores;
    const earned = isEarned(play) && steps > 0 ? score : 0;
    setText("score", String(first));
    if (String(others) !== otherScores) {
      otherScores = String(others);
      element("other-scores").replaceChildren(...others.map((each) => make("b", {}, String(each))));
    }
    setText("best", String(Math.max(play.best, earned)));
  }

  function showRank() {
    const { title, next, eaten, needed } = play.status.rank;
    const name = t(`title.${title}`);
    const bar = element("rank-bar", HTMLProgressElement);
    bar.value = next === null ? 1 : eaten / (eaten + needed);
    element("title").classList.toggle("promoted", promotion !== 0);
    setText("title", promotion ? t("rank.promoted", { title: name }) : name);
    setText(
      "next-title",
      next === null ? "" : t("rank.next", { count: needed, title: t(`title.${next}`) }),
    );
  }

  function endPromotion() {
    clearTimeout(promotion);
    promotion = 0;
    showRank();
  }

  onSettings(showSetup);
  play.on("open", showSetup);
  play.on("open", endPromotion);
  play.on("change", (_, events) => {
    const { phase } = play.status;
    if (document.body.dataset.phase !== phase) {
      document.body.dataset.phase = phase;
    }
    if (events.includes("promoted") && isEarned(play)) {
      clearTimeout(promotion);
      promotion = setTimeout(endPromotion, PROMOTION_MS);
    }
    showScores();
    showRank();
    setText("standing", describeStanding(play));
  });
}

/** What sets this game apart from a plain one. @param {Play} play */
function describeStanding({ status, isWatching, tally }) {
  const isPractice = status.helped || (settings.hints && status.phase === "ready");
  const parts = [
    isWatching && t("standing.replay"),
    status.lead !== null && describeLead(status.lead),
    status.scores.length > 1 && !isWatching && t("standing.tally", { wins: tally.join(" : ") }),
    status.autopilot ? t("autopilot") : isPractice && t("standing.helped"),
  ];
  return parts.filter(Boolean).join(" · ");
}
