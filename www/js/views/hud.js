// The line above the board: score, best and set-up.

import { element, make, reveal, setText } from "../base/dom.js";
import { nameRules } from "../base/rules.js";
import { formatDay, t } from "../base/words.js";
import { onSettings, settings } from "../storage/settings.js";
import { nameFeat } from "./feat.js";
import { showGauge } from "./gauges.js";
import { lastRound } from "./last-round.js";
import { describeTarget, describeVerdict } from "./race.js";
import { describeLead, isEarned } from "./result.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function showHud(play) {
  let otherScores = "";
  let setupName = "";

  function nameSetup() {
    const { daily, setup } = play.identity;
    setupName = daily === null ? nameRules(setup) : `${t("menu.daily")} · ${formatDay(daily)}`;
    showSetup();
  }

  function showSetup() {
    const { number, name } = play.level ?? {};
    setText("setup", [number, name].filter(Boolean).join(" · ") || setupName);
  }

  function showScores() {
    const { scores, score, steps } = play.status;
    const ghost = play.isWatching && play.status.race?.ghost;
    const [first, ...others] = ghost ? [score, ghost.score] : (lastRound(play)?.scores ?? scores);
    const against = ghost ? t("reply.legend") : describeTarget(play);
    const earned = isEarned(play) && steps > 0 ? score : 0;
    const goal = play.level && !ghost ? play.status.goal : null;
    setText("score", String(goal ? goal.eaten : first));
    reveal("score", goal?.of !== 0);
    reveal("target", !goal && !against);
    setText("against", against);
    setText("goal", goal ? describeGoal(goal, play.status.stars > 0) : "");
    if (String(others) !== otherScores) {
      otherScores = String(others);
      element("other-scores").replaceChildren(...others.map((each) => make("b", {}, String(each))));
    }
    const isTime = play.best.finish !== null && !play.level;
    setText(
      "best",
      isTime ? nameFeat(play.best, false) : String(Math.max(play.best.score, earned)),
    );
  }

  play.on("open", nameSetup);
  onSettings(nameSetup);
  showGauge(play);
  play.on("change", () => {
    const { phase } = play.status;
    if (document.body.dataset.phase !== phase) {
      document.body.dataset.phase = phase;
    }
    showScores();
    showSetup();
    element("standing").classList.toggle("verdict", play.isWatching && play.status.race !== null);
    setText("standing", describeStanding(play));
  });
}

/** @param {{ eaten: number, of: number, hasExit: boolean }} goal @param {boolean} isDone */
function describeGoal({ eaten, of, hasExit }, isDone) {
  if (isDone && of === 0) {
    return "";
  }
  return eaten === of && hasExit && !isDone ? t("level.exit") : t("level.apples", { count: of });
}

/** What sets this game apart from a plain one. @param {Play} play */
function describeStanding(play) {
  const { status, isWatching, tally } = play;
  const verdict = describeVerdict(play);
  if (verdict) {
    return isWatching ? verdict.heading : verdict.name;
  }
  const isPractice =
    status.helped || (settings.hints && status.phase === "ready" && !status.puzzle);
  const parts = [
    isWatching && t(status.invitation ? "standing.challenge" : "standing.replay"),
    status.lead !== null && describeLead(status.lead),
    status.scores.length > 1 && !isWatching && t("standing.tally", { wins: tally.join(" : ") }),
    status.autopilot ? t("autopilot") : isPractice && t("standing.helped"),
  ];
  return parts.filter(Boolean).join(" · ");
}
