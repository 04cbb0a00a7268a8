// The line above the board: score, best and set-up.

import { element, make, reveal, setText } from "../base/dom.js";
import { nameRules, readRules } from "../base/rules.js";
import { formatDay, t } from "../base/words.js";
import { onSettings, settings } from "../storage/settings.js";
import { themeFor } from "./board.js";
import { nameFeat } from "./feat.js";
import { showGauge } from "./gauges.js";
import { lastRound } from "./last-round.js";
import { describeWait } from "./match.js";
import { portrait } from "./portrait.js";
import { describeTarget, describeVerdict } from "./race.js";
import { describeLead, isEarned } from "./result.js";
import { showTally } from "./tally.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function showHud(play) {
  let shownOthers = "";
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

  /** Among three or four, each score has its snake beside it. @param {number[]} others */
  function showOthers(others) {
    const { gone } = play.status;
    const theme = others.length > 1 && themeFor(play.rules.preset);
    const look = theme && [theme, gone, settings.snake, document.documentElement.dataset.light];
    if (String([others, look]) === shownOthers) {
      return;
    }
    shownOthers = String([others, look]);
    const [first, ...snakes] = [0, ...others].map((_, seat) =>
      theme ? portrait(theme, seat) : "",
    );
    element("scores").className = theme ? "crowd" : "";
    element("first-snake").replaceChildren(first);
    element("score").classList.toggle("out", gone.includes(0));
    const scores = others.flatMap((score, place) => [
      snakes[place],
      make("b", { className: gone.includes(place + 1) ? "out" : "" }, String(score)),
    ]);
    element("other-scores").replaceChildren(...scores);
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
    showOthers(others);
    const isTime = play.best.finish !== null && !play.level;
    setText(
      "best",
      isTime ? nameFeat(play.best, false) : String(Math.max(play.best.score, earned)),
    );
  }

  play.on("open", nameSetup);
  onSettings(nameSetup);
  showGauge(play);
  showTally(play);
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
    classList.toggle("away", play.isVisiting || play.people > 1 || play.draft !== undefined);
    classList.toggle("described", Boolean(standing) || play.isVisiting || !isClassic);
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
  const { status, isWatching } = play;
  const verdict = describeVerdict(play);
  if (verdict) {
    return isWatching ? verdict.heading : verdict.name;
  }
  const isPractice =
    status.helped || (settings.hints && status.phase === "ready" && !status.puzzle);
  const parts = [
    isWatching && t(status.invitation ? "standing.challenge" : "standing.replay"),
    status.lead !== null && describeLead(status.lead),
    status.autopilot ? t("autopilot") : isPractice && t("standing.helped"),
  ];
  return parts.filter(Boolean).join(" · ");
}
