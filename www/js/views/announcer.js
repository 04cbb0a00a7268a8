// What a screen reader hears.

import { isDialogOpen } from "../base/dialog.js";
import { element, halt } from "../base/dom.js";
import { joinSentences, t } from "../base/words.js";
import { describeStart } from "./cards/start.js";
import { describeChampion, describeMatch, describeWait, namePlayers } from "./match.js";
import { describeInvitation, describeTarget, describeVerdict } from "./race.js";
import { describeResult, isEarned, isGivenUp } from "./result.js";
import { describeSurvey } from "./survey.js";

/** @import { Play } from "../game/play.js" */
/** @import { Status } from "../../snake.js" */

/** In play, a score is not read out until this long after the last one. */
const QUIET_MS = 4000;

/** @param {Play} play */
export function announce(play) {
  let scoreReadAt = -QUIET_MS;
  /** Under Arcade a new game opens at once, so the last result is said again before its start. */
  let result = "";
  /** A level gets its name in the player's language once the campaign has loaded. @type {string | undefined} */
  let levelName;

  /** @param {(string | false)[]} parts */
  function say(...parts) {
    const text = joinSentences(parts);
    if (text) {
      // A new node is read out even if its words are the same.
      element("announcer").replaceChildren(text);
    }
  }

  function isManual() {
    return play.isStepByStep && !play.isWatching && !play.status.autopilot;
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

  function starsNews() {
    const { stars: count, helped } = play.status;
    return count > 0 && !play.isWatching && t(helped ? "level.helped" : "level.stars", { count });
  }

  function matchNews() {
    const { champion, phase } = play.status;
    const isWon = champion !== null && phase === "over";
    const parts = play.isMatch
      ? [isWon && describeChampion(play, champion), describeMatch(play)]
      : [];
    return joinSentences(parts);
  }

  /** Who has just got ready, and where their snake is. @param {Status} before */
  function readyNews({ awaited, phase }) {
    const { snakes } = play.game.state();
    const players = awaited.filter(
      (player) => phase === "ready" && !play.status.awaited.includes(player),
    );
    return players.map((player) => {
      const [column, row] = snakes[player].cells[0];
      return t("said.ready", {
        who: namePlayers(play, [player]),
        column: column + 1,
        row: row + 1,
      });
    });
  }

  /** @param {Status} before */
  function describeKnockouts(before) {
    const players = play.status.gone.filter((player) => !before.gone.includes(player));
    return t("said.out", { who: namePlayers(play, players) });
  }

  /** Where things stand in a game that is waiting for the player. @returns {(string | false)[]} */
  function standing() {
    const { phase } = play.status;
    const invitation = describeInvitation(play);
    if (invitation) {
      return [play.level?.name ?? "", invitation.heading, ...invitation.lines];
    }
    const race = describeVerdict(play)?.heading ?? describeTarget(play);
    const words = play.isWatching
      ? t("standing.replay")
      : phase === "ready"
        ? describeStart(play)
        : t("paused");
    return [
      play.level?.name ?? "",
      play.level?.hint ?? "",
      race,
      matchNews(),
      words,
      surroundings(),
    ];
  }

  play.on("open", () => {
    scoreReadAt = -QUIET_MS;
    say(play.restartsAtOnce && result, ...standing());
    result = "";
    levelName = play.level?.name;
  });

  play.on("change", (before, events) => {
    const { score, steps } = play.status;
    if (events.includes("ended") || (events.includes("paused") && isGivenUp(play))) {
      const { heading, badge, cause } = describeResult(play, play.isNewBest && !play.isWatching);
      result = joinSentences([`${heading} ${badge}`.trim(), cause, starsNews(), matchNews()]);
      say(result);
    } else if (levelName !== play.level?.name) {
      levelName = play.level?.name;
      say(...standing());
    } else if (events.includes("rewound")) {
      say(
        t("said.rewound", { steps: t("steps", { count: steps }) }),
        t("result.score", { score }),
        ...standing(),
      );
    } else if (play.status.stuck && !events.includes("paused")) {
      say(t("level.stuck"));
    } else if (events.includes("undone")) {
      say(t("said.undone"), t("steps", { count: steps }), surroundings());
    } else if (events.includes("refused")) {
      say(t("said.refused"), surroundings());
    } else if (events.includes("counted")) {
      say(...readyNews(before), before.count === 0 && t("said.count"), String(play.status.count));
    } else if (events.includes("waiting") && !events.includes("started")) {
      say(...readyNews(before), describeWait(play) || t("paused"));
    } else if (events.includes("paused")) {
      say(t("paused"), surroundings());
    } else {
      const hasResumed = events.includes("resumed");
      const hasMoved = hasResumed || steps !== before.steps;
      say(
        before.count > 0 ? t("said.go") : hasResumed && t("said.resumed"),
        events.includes("knockedOut") && describeKnockouts(before),
        ...scoreNews(before, events),
        hasMoved && surroundings(),
        (hasMoved || events.includes("started")) && describeWait(play),
      );
    }
  });

  // Nothing behind an open dialog is read out, so what was said meanwhile is said again.
  const repeat = () =>
    !isDialogOpen() && /ready|paused/.test(play.status.phase) && say(...standing());
  document.addEventListener("close", repeat, { capture: true, signal: halt.signal });
}
