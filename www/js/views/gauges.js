// The bar under the board, and the words at its two ends: the first gauge of the list that applies.

import { element, reveal, setText } from "../base/dom.js";
import { t } from "../base/words.js";
import { keeper } from "../storage/keeper.js";
import { describeTarget } from "./race.js";
import { isEarned } from "./result.js";
import { describeDuelAim, starsText } from "./stars.js";

/** @import { Play } from "../game/play.js" */
/** @typedef {{ share: number, left: string, right: string, label: string, isPromoted?: boolean }} Gauge */

const PROMOTION_MS = 2500;

/** @param {Play} play */
export function showGauge(play) {
  let [promotion, bestTitle] = [0, 0];

  function show() {
    const { share, left, right, label, isPromoted } =
      levelGauge(play) ??
      medalGauge(play) ??
      goalGauge(play) ??
      titleGauge(play, bestTitle, promotion !== 0);
    // Titles are one player's own.
    reveal("rank", play.people === 1 || play.status.goal !== null);
    const bar = element("rank-bar", HTMLProgressElement);
    bar.value = share;
    bar.ariaLabel = label;
    element("title").classList.toggle("promoted", isPromoted === true);
    setText("title", left);
    setText("next-title", right);
    setText("aim", play.level ? right : "");
  }

  function endPromotion() {
    clearTimeout(promotion);
    promotion = 0;
    show();
  }

  play.on("open", () => {
    bestTitle = keeper.title(play.game);
    endPromotion();
  });
  play.on("change", (_, events) => {
    if (events.includes("promoted") && isEarned(play) && play.status.rank.title > bestTitle) {
      clearTimeout(promotion);
      promotion = setTimeout(endPromotion, PROMOTION_MS);
    }
    show();
  });
}

/** The steps taken, and the most stars that are still to be had. @param {Play} play @returns {Gauge | undefined} */
function levelGauge(play) {
  const { level } = play;
  const { steps, goal, outcome } = play.status;
  if (!level || !(goal || level.starSteps)) {
    return undefined;
  }
  const [two, three] = level.starSteps ?? [-1, -1];
  const [stars, most] = steps <= three ? [3, three] : [2, two];
  // One target at a time: a run to beat takes the stars' place.
  const aim =
    steps <= most &&
    !describeTarget(play) &&
    (describeDuelAim(play, stars) ?? t("level.aim", { stars: starsText(stars, 0), count: most }));
  const share = goal ? goal.eaten / (goal.of + Number(goal.hasExit)) : steps / two;
  return {
    share: outcome === "won" ? 1 : share,
    left: t("steps", { count: steps }),
    right: aim || "",
    label: t("level.progress"),
  };
}

/** @param {Play} play @returns {Gauge | undefined} */
function goalGauge({ status: { goal, rank } }) {
  if (!goal) {
    return undefined;
  }
  return {
    share: goal.eaten / goal.of,
    left: t("goal.eaten", { eaten: goal.eaten, count: goal.of }),
    right: t(`title.${rank.title}`),
    label: t("goal.progress"),
  };
}

/** @param {Play} play @returns {Gauge | undefined} */
function medalGauge({ status: { score }, identity: { targets }, report: { medal } }) {
  if (!targets) {
    return undefined;
  }
  const [from, to] = [targets[medal - 1] ?? 0, targets.at(medal)];
  return {
    share: to ? (score - from) / (to - from) : 1,
    left: medal ? t(`medal.won.${medal}`) : "",
    right: to ? t("medal.next", { medal: t(`medal.${medal + 1}`), count: to }) : "",
    label: t("medal.progress"),
  };
}

/** @param {Play} play @param {number} best The title to get back to. @param {boolean} isPromoted @returns {Gauge} */
function titleGauge({ status: { rank } }, best, isPromoted) {
  const { next, eaten, needed } = rank;
  const title = t(`title.${rank.title}`);
  return {
    share: next === null ? 1 : eaten / (eaten + needed),
    left: isPromoted
      ? t("rank.promoted", { title })
      : best > rank.title
        ? t("rank.best", { title, best: t(`title.${best}`) })
        : title,
    right: next === null ? "" : t("rank.next", { count: needed, title: t(`title.${next}`) }),
    label: t("rank.progress"),
    isPromoted,
  };
}
