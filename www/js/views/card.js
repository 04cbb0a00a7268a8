// What lies on the board while it rests: the first card of the list that applies.

import { button, element, make, reveal } from "../base/dom.js";
import { focusBoard } from "../base/screen.js";
import { onDevice } from "../input/device.js";
import { settings } from "../storage/settings.js";
import { bandsToShow } from "./card-placement.js";
import { countCard } from "./cards/count.js";
import { invitationCard } from "./cards/invitation.js";
import { levelCard } from "./cards/level.js";
import { pauseCard } from "./cards/pause.js";
import { resultCard } from "./cards/result.js";
import { startCard } from "./cards/start.js";
import { surpriseCard } from "./cards/surprise.js";
import { setScene } from "./layout.js";
import { portrait } from "./portrait.js";

/** @import { Play } from "../game/play.js" */

/** Words, or words beside a picture of one of the snakes. @typedef {string | { text: string, seat: number, theme: string }} Line */

/**
 * One with no actions is a prompt: small, and no obstacle to a finger.
 * @typedef {object} Card
 * @property {string} [heading]
 * @property {string | false} [badge] In gold, beside the heading.
 * @property {(Line | false)[]} lines
 * @property {[label: string, act: () => unknown][]} [actions] The first is the main one.
 * @property {boolean} [isWon]
 * @property {boolean} [isLoud] Whether its heading is large.
 */

/** @type {((play: Play) => Card | undefined)[]} */
const CARDS = [
  countCard,
  invitationCard,
  levelCard,
  resultCard,
  pauseCard,
  surpriseCard,
  startCard,
];

/** @param {Play} play */
export function showCard(play) {
  /** @type {Card | undefined} */
  let card;
  let shown = "";

  function show() {
    const { phase } = play.status;
    card = undefined;
    for (const build of CARDS) {
      card ??= build(play);
    }
    setScene(phase, card ? bandsToShow(play) : []);
    // A card that has not changed is left alone, since a finger may be on one of its buttons.
    const content = JSON.stringify([card, settings.snake, document.documentElement.dataset.light]);
    if (content !== shown) {
      shown = content;
      const hadFocus = element("card").contains(document.activeElement);
      fill(card, (place) => card?.actions?.[place][1]());
      if (hadFocus) {
        focusBoard();
      }
    }
  }

  play.on("change", show);
  onDevice(show);
}

/** @param {Card | undefined} card @param {(place: number) => unknown} act */
function fill(card, act) {
  const id = card && (card.actions ? "card" : "prompt");
  reveal("card", id === "card");
  reveal("prompt", id === "prompt");
  if (!card || !id) {
    return;
  }
  const { heading, badge, lines, actions = [], isWon, isLoud } = card;
  const gold = badge ? make("span", { className: "badge" }, badge) : false;
  const frame = element(id);
  frame.classList.toggle("won", isWon === true);
  frame.classList.toggle("loud", isLoud === true);
  const words = [
    ...(heading || badge ? [make("h2", {}, make("span", {}, heading ?? ""), " ", gold)] : []),
    ...lines.flatMap((line) => (line ? paragraph(line) : [])),
  ];
  const buttons = actions.map(([label], place) =>
    button(label, () => act(place), place ? "" : "primary"),
  );
  // The buttons outlast a change of words, which the very touch that presses one can bring.
  const row = frame.querySelector(".buttons");
  for (const part of frame.querySelectorAll("h2, p")) {
    part.remove();
  }
  if (row?.textContent !== actions.map(([label]) => label).join("")) {
    frame.replaceChildren(buttons.length ? make("div", { className: "buttons" }, ...buttons) : "");
  }
  frame.prepend(...words);
}

/** @param {Line} line */
function paragraph(line) {
  if (typeof line === "string") {
    return make("p", {}, line);
  }
  const { text, theme, seat } = line;
  return make("p", {}, portrait(theme, seat), text);
}
