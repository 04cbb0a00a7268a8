// The line above the board: score, best and set-up.

import { element, reveal, setText } from "../base/dom.js";
import { nameRules, readRules } from "../base/rules.js";
import { formatDay, t } from "../base/words.js";
import { onSettings, settings } from "../storage/settings.js";
import { nameFeat } from "./feat.js";
import { showGauge } from "./gauges.js";
import { lastRound } from "./last-round.js";
import { describeWait } from "./match.js";
import { describeTarget, describeVerdict } from "./race.js";
import { describeLead, isEarned } from "./result.js";
import { hasScoreboard, showScoreboard } from "./scoreboard.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function showHud(play) {
  let setupName = "";
  let isClassic = true;

  function nameSetup() {
    const { daily, setup } = play.identity;
    isClassic = readRules(setup).rules === "";
    setupName = daily === null ? nameRules(setup) : `${t("menu.daily")} · ${formatDay(daily)}`;
    showSetup();
  }

  function showSetup() {
    const { number, name } = play.level ?? {};
    const wait = play.status.phase === "running" && describeWait(play);
    setText("setup", wait || [number, name].filter(Boolean).join(" · ") || setupName);
  }

  function showScores() {
    const { scores, score, steps } = play.status;
    const ghost = play.isWatching && play.status.race?.ghost;
    const [first] = ghost ? [score] : (lastRound()?.scores ?? scores);
    const against = ghost ? t("reply.legend") : describeTarget(play);
    const earned = isEarned(play) && steps > 0 ? score : 0;
    const goal = play.level && !ghost ? play.status.goal : null;
    setText("score", String(goal ? goal.eaten : first));
    reveal("score", goal?.of !== 0 && !hasScoreboard(play));
    reveal("ghost-score", Boolean(ghost));
    setText("ghost-score", ghost ? String(ghost.score) : "");
    // Where stars come from the time, a best score is nothing to aim at.
    reveal("target", !goal && !against && !play.level?.starSteps);
    setText("against", against);
    // Beside a scoreboard there is room for only one of the two.
    setText("goal", goal && !(against && hasScoreboard(play)) ? describeGoal(goal, play) : "");
    const isTime = play.best.finish !== null && !play.level;
    setText(
      "best",
      isTime ? nameFeat(play.best, false) : String(Math.max(play.best.score, earned)),
    );
  }

  play.on("open", nameSetup);
  onSettings(nameSetup);
  showGauge(play);
  showScoreboard(play);
  play.on("change", () => {
    const { phase } = play.status;
    if (document.body.dataset.phase !== phase) {
      document.body.dataset.phase = phase;
    }
    showScores();
    showSetup();
    element("standing").classList.toggle("verdict", play.isWatching && play.status.race !== null);
    const standing = describeStanding(play);
    setText("standing", standing);
    const { classList } = document.body;
    classList.toggle("away", play.isAwayFromOwnGame || play.people > 1);
    classList.toggle("described", Boolean(standing) || play.isAwayFromOwnGame || !isClassic);
    const isAlone = !play.hasSeveralSnakes && !play.isRacing && !play.isWatching;
    classList.toggle("campaign", Boolean(play.level?.number) && isAlone);
  });
}

/** @param {{ eaten: number, of: number, hasExit: boolean }} goal @param {Play} play */
function describeGoal({ eaten, of, hasExit }, play) {
  const isDone = play.status.stars > 0;
  if (isDone && of === 0) {
    return "";
  }
  const apples = t(hasScoreboard(play) ? "goal.count" : "level.apples", { count: of });
  return eaten === of && hasExit && !isDone ? t("level.exit") : apples;
}

/** What sets this game apart from a plain one. @param {Play} play */
function describeStanding(play) {
  const { status, isWatching } = play;
  const verdict = describeVerdict(play);
  if (verdict) {
    return isWatching ? verdict.heading : verdict.name;
  }
  const isHelped = status.helped || (settings.hints && status.phase === "ready" && !status.puzzle);
  const parts = [
    isWatching && t(status.invitation ? "standing.challenge" : "standing.replay"),
    status.lead !== null && describeLead(status.lead),
    status.autopilot ? t("autopilot") : isHelped && t("standing.helped"),
  ];
  return parts.filter(Boolean).join(" · ");
}
