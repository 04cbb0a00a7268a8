// What a screen reader hears.

import { isDialogOpen } from "../base/dialog.js";
import { element, halt } from "../base/dom.js";
import { t } from "../base/words.js";
import { DIRECTIONS } from "../input/direction.js";
import { describeStart } from "./cards/start.js";
import { describeResult, isEarned } from "./result.js";

/** @import { Play } from "../game/play.js" */
/** @import { Status, Survey } from "../base/types.js" */

/** In play, a score is not read out until this long after the last one. */
const QUIET_MS = 4000;

/** @param {Play} play */
export function announce(play) {
  let scoreReadAt = -QUIET_MS;
  /** Arcade opens a new game at once, which must not talk over the result. */
  let result = "";

  /** @param {(string | false)[]} parts */
  function say(...parts) {
    const text = parts.filter(Boolean).join(t("sentence.gap"));
    if (text) {
      // A new node is read out even if its words are the same.
      element("announcer").replaceChildren(text);
    }
  }

  function isManual() {
    return play.rules.speed === "manual" && !play.isWatching && !play.status.autopilot;
  }

  /** A snake of one cell may start in any direction. */
  function cannotStartBackward() {
    return play.status.steps === 0 && Number(play.rules.length) > 1;
  }

  function surroundings() {
    return isManual() && describeSurvey(play.game.survey(), cannotStartBackward());
  }

  /** @param {Status} before @param {string[]} events */
  function scoreNews(before, events) {
    const { score, rank, elapsed, autopilot } = play.status;
    if (score <= before.score || autopilot || play.isWatching) {
      return [];
    }
    const isPromoted = events.includes("promoted") && isEarned(play);
    if (!isPromoted && !isManual() && elapsed - scoreReadAt < QUIET_MS) {
      return [];
    }
    scoreReadAt = elapsed;
    return [
      t("result.score", { score }),
      isPromoted && t("rank.promoted", { title: t(`title.${rank.title}`) }),
    ];
  }

  /** Where things stand in a game that is waiting for the player. */
  function standing() {
    const { phase } = play.status;
    const words = play.isWatching
      ? t("standing.replay")
      : phase === "ready"
        ? describeStart(play)
        : t("paused");
    return [words, surroundings()];
  }

  play.on("open", () => {
    scoreReadAt = -QUIET_MS;
    say(play.restartsAtOnce && result, ...standing());
    result = "";
  });

  play.on("change", (before, events) => {
    const { score, steps } = play.status;
    if (events.includes("ended")) {
      const { heading, cause } = describeResult(play, play.isNewBest && !play.isWatching);
      result = heading + t("sentence.gap") + cause;
      say(result);
    } else if (events.includes("rewound")) {
      say(
        t("said.rewound", { steps: t("steps", { count: steps }) }),
        t("result.score", { score }),
        ...standing(),
      );
    } else if (events.includes("refused")) {
      say(t("said.refused"), surroundings());
    } else if (events.includes("paused")) {
      say(t("paused"), surroundings());
    } else {
      const hasResumed = events.includes("resumed");
      const hasMoved = hasResumed || steps !== before.steps;
      say(
        hasResumed && t("said.resumed"),
        ...scoreNews(before, events),
        hasMoved && surroundings(),
      );
    }
  });

  // Nothing behind an open dialog is read out, so what was said meanwhile is said again.
  const repeat = () =>
    !isDialogOpen() && /ready|paused/.test(play.status.phase) && say(...standing());
  document.addEventListener("close", repeat, { capture: true, signal: halt.signal });
}

/** @param {Survey} survey @param {boolean} isStart Whether the player has yet to learn which way is back. */
function describeSurvey({ food, ways }, isStart) {
  const sentences = ways.map(({ direction, free, obstacle }) => {
    const key = obstacle === null ? "clear" : free === 0 ? "blocked" : "free";
    return t(`survey.${key}`, {
      way: t(direction),
      count: free,
      obstacle: obstacle && t(`obstacle.${obstacle}`),
    });
  });
  if (food) {
    const legs = [
      food.right !== 0 &&
        t(`survey.${food.right > 0 ? "right" : "left"}`, { count: Math.abs(food.right) }),
      food.down !== 0 &&
        t(`survey.${food.down > 0 ? "down" : "up"}`, { count: Math.abs(food.down) }),
    ];
    sentences.unshift(`${t(`food.${food.kind}`)}: ${legs.filter(Boolean).join(", ")}`);
  }
  const back = DIRECTIONS.find((way) => ways.every(({ direction }) => direction !== way));
  if (isStart && back) {
    sentences.unshift(t("survey.back", { way: t(back) }));
  }
  return sentences.join(t("sentence.gap"));
}
