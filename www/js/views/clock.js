// The running clock, or the time that is left, and the splits against the player's best.

import { Internal } from "../../snake.js";
import { reveal, setFigure, setText } from "../base/dom.js";
import { formatDuration, t } from "../base/words.js";
import { keeper } from "../storage/keeper.js";
import { settings } from "../storage/settings.js";
import { nameGap } from "./feat.js";

/** @import { Play } from "../game/play.js" */

/** @param {Play} play */
export function showClock(play) {
  let isShown = false;
  let shownTime = 0;

  function show() {
    const limit = Number(play.rules.time) * 1000;
    shownTime = Internal.time(play.game);
    setFigure("clock", formatDuration(limit ? limit - shownTime : shownTime));
  }

  play.on("change", () => {
    const { rules, level, status, isWatching } = play;
    const isTimed = rules.time !== "none" || (status.goal !== null && !level);
    isShown = !isWatching && (isTimed || (settings.clock && !status.puzzle));
    reveal("clock", isShown);
    if (isShown) {
      show();
    }
  });
  play.on("frame", () => isShown && Internal.time(play.game) !== shownTime && show());
  showSplits(play);
}

/** @param {Play} play */
function showSplits(play) {
  /** As they were before this game, which may itself become the best. @type {Internal.Split[] | undefined} */
  let best;
  /** @type {Internal.Split[] | undefined} */
  let own;

  play.on("open", () => {
    best = undefined;
    own = undefined;
  });
  play.on("change", () => {
    const { game, level, status, isWatching } = play;
    const isShown = settings.clock && !isWatching && !level;
    reveal("split", isShown);
    if (isShown) {
      best ??= Internal.splits(keeper.bestReplay(game) ?? "");
      // They are read from the record, and only when one is passed or rewound past.
      if (!own || own.some(({ apples, time }) => apples <= status.apples !== (time !== null))) {
        own = Internal.splits(game.replay());
      }
      setText("split", describeSplit(own, best));
    }
  });
}

/** The last split, or else the first that is to come. @param {Internal.Split[]} own @param {Internal.Split[]} best */
function describeSplit(own, best) {
  const place = Math.max(own.filter(({ time }) => time !== null).length - 1, 0);
  const [{ apples, time }, other] = [own[place], best[place]?.time];
  if (time === null) {
    return other
      ? t("split.best", { apples, time: formatDuration(other) })
      : t("split.first", { apples });
  }
  const gap =
    other && other !== time ? ` (${time < other ? "−" : "+"}${nameGap(time, other)})` : "";
  return t("split", { apples, time: formatDuration(time) }) + gap;
}
