// What a screen reader hears.

import { element } from "../base/dom.js";
import { t } from "../base/words.js";
import { describeStart } from "./cards/start.js";
import { describeResult } from "./result.js";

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

  function surroundings() {
    return isManual() && describeSurvey(play.game.survey());
  }

  /** @param {Status} before */
  function scoreNews(before) {
    const { score, rank, elapsed, autopilot } = play.status;
    if (score <= before.score || autopilot || play.isWatching) {
      return false;
    }
    if (rank.title > before.rank.title) {
      return `${t("result.score", { score })}${t("sentence.gap")}${t("rank.promoted", { title: t(`title.${rank.title}`) })}`;
    }
    if (!isManual() && elapsed - scoreReadAt < QUIET_MS) {
      return false;
    }
    scoreReadAt = elapsed;
    return t("result.score", { score });
  }

  play.on("open", () => {
    scoreReadAt = -QUIET_MS;
    const { phase } = play.status;
    const opening =
      phase === "ready" ? describeStart(play) : t(play.isWatching ? "standing.replay" : "paused");
    say(play.restartsAtOnce && result, opening, surroundings());
    result = "";
  });

  play.on("change", (before) => {
    const { phase, steps } = play.status;
    if (phase === "over" && before.phase !== "over") {
      const { heading, cause } = describeResult(play, play.isNewBest && !play.isWatching);
      result = heading + t("sentence.gap") + cause;
      say(result);
    } else if (phase === "paused" && before.phase !== "paused") {
      say(t("paused"), surroundings());
    } else if (phase === "running" && steps !== before.steps) {
      say(scoreNews(before), surroundings());
    }
  });
}

/** @param {Survey} survey */
function describeSurvey({ food, ways }) {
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
  return sentences.join(t("sentence.gap"));
}
