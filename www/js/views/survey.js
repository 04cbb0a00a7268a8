// The surroundings of a snake's head, in words.

import { joinSentences, t } from "../base/words.js";
import { DIRECTIONS } from "../input/direction.js";

/** @import { Bearing, Survey } from "../../snake.js" */

/** @param {Survey} survey @param {boolean} isStart Whether the player has yet to learn which way is back. */
export function describeSurvey({ food, shields, cargo, exit, ways, fallen }, isStart) {
  const back = DIRECTIONS.find((way) => ways.every(({ direction }) => direction !== way));
  const sentences = [
    fallen > 0 && t("survey.fallen", { count: fallen }),
    isStart && back && t("survey.back", { way: t(back) }),
    food && describeBearing(t(`food.${food.kind}`), food),
    shields.length > 0 && t("survey.shields", { sides: shields.map((side) => t(side)).join(", ") }),
    ...[...cargo, exit].map((piece) => piece && describeBearing(t(`piece.${piece.kind}`), piece)),
    ...ways.map(describeWay),
  ];
  return joinSentences(sentences);
}

/** @param {string} name @param {Bearing} bearing */
function describeBearing(name, { right, down }) {
  const legs = [
    right !== 0 && t(`survey.${right > 0 ? "right" : "left"}`, { count: Math.abs(right) }),
    down !== 0 && t(`survey.${down > 0 ? "down" : "up"}`, { count: Math.abs(down) }),
  ];
  return `${name}: ${legs.filter(Boolean).join(", ")}`;
}

/** @param {Survey["ways"][number]} way */
function describeWay({ direction, free, obstacle, pieces, fall, danger }) {
  const key = obstacle === null ? "clear" : free === 0 ? "blocked" : "free";
  const line = t(`survey.${key}`, {
    way: t(direction),
    count: free,
    obstacle: obstacle && t(`obstacle.${obstacle}`),
  });
  const seen = pieces.map(({ kind, steps }) =>
    t("survey.piece", { piece: t(`piece.${kind}`), count: steps }),
  );
  const drop = danger ? t(`survey.${danger}`) : fall > 0 && t("survey.fall", { count: fall });
  return [line, drop, ...seen].filter(Boolean).join(", ");
}
