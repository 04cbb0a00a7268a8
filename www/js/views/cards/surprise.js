// The start card of a game that "Surprise me" picked, which says what the mix is.

import { t } from "../../base/words.js";
import { describeStart, startCard } from "./start.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @type {{ name: string, setup: string } | undefined} */
let surprise;

/** @param {string} name Its words must have loaded. @param {string} setup */
export function introduceSurprise(name, setup) {
  surprise = { name, setup };
}

/** @param {Play} play @returns {Card | undefined} */
export function surpriseCard(play) {
  const start = startCard(play);
  if (!start || surprise?.setup !== play.setup || play.status.wins.some(Boolean)) {
    return undefined;
  }
  const howToStart = play.hasSeveralSnakes ? start.lines : [describeStart(play)];
  return {
    heading: t(`surprise.${surprise.name}`),
    lines: [t(`surprise.${surprise.name}.line`), ...howToStart],
  };
}
