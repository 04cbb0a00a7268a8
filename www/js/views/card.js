// What lies on the board while it rests: the first card of the list that applies.

import { element, make, reveal } from "../base/dom.js";
import { repeatWhileHeld } from "../base/repeat.js";
import { focusBoard } from "../base/screen.js";
import { onDevice } from "../input/device.js";
import { settings } from "../storage/settings.js";
import { bandsToShow } from "./card-placement.js";
import { countdownCard } from "./cards/countdown.js";
import { invitationCard } from "./cards/invitation.js";
import { levelCard } from "./cards/level.js";
import { countShortGames } from "./cards/offers.js";
import { pauseCard } from "./cards/pause.js";
import { resultCard } from "./cards/result.js";
import { startCard } from "./cards/start.js";
import { surpriseCard } from "./cards/surprise.js";
import { keepInView } from "./layout.js";
import { portrait } from "./portrait.js";
import { starRow } from "./stars.js";

/** @import { Play } from "../game/play.js" */

/**
 * Words, words that may be left out for want of room, words beside a picture of a snake, or an element.
 * @typedef {string
 *   | { aside: string }
 *   | { text: string, player: number, theme: string }
 *   | { part: HTMLParagraphElement }} Line
 */

/**
 * A button. A `note` is a warning under its label, and one that `repeats` acts again while held.
 * @typedef {[label: string, act: () => unknown, more?: { note?: string | false, icon?: string, repeats?: boolean }]} Action
 */

/**
 * One with no actions is a prompt: small, and no obstacle to a finger.
 * @typedef {object} Card
 * @property {string} [heading]
 * @property {string | false} [badge] In gold, beside the heading.
 * @property {number} [stars] Any that were earned take the badge's place.
 * @property {(Line | false)[]} lines
 * @property {Action[]} [actions] The first is the main one.
 * @property {Action[]} [offers] Other things to play.
 * @property {boolean} [isWon]
 * @property {boolean} [isStuck] Whether its actions are also among a puzzle's own buttons.
 * @property {boolean} [isBeside] Whether it leaves the whole board in view.
 * @property {boolean} [isLarge] Whether its heading is large.
 */

/** @type {((play: Play) => Card | undefined)[]} */
const CARDS = [
  countdownCard,
  invitationCard,
  levelCard,
  resultCard,
  pauseCard,
  surpriseCard,
  startCard,
];

/** For a card that loads late. It comes before the others. @param {(play: Play) => Card | undefined} build */
export function addCard(build) {
  CARDS.unshift(build);
}

/** @param {Play} play */
export function showCard(play) {
  /** @type {Card | undefined} */
  let card;
  let shown = "";

  function show() {
    card = undefined;
    // A fall is watched to its end before a card covers it.
    for (const build of play.status.isFalling ? [] : CARDS) {
      card ??= build(play);
    }
    keepInView(card ? (card.isBeside ? [[0, 1]] : bandsToShow(play)) : [], Boolean(play.level));
    // One button on the screen is yellow, and a card's comes first.
    element("play-level").classList.toggle("primary", !card?.actions);
    // A card that has not changed is left alone, since a finger may be on one of its buttons.
    const content = JSON.stringify(
      [card, settings.snake, document.documentElement.dataset.light],
      (_, value) => value?.outerHTML ?? value,
    );
    if (content !== shown) {
      shown = content;
      const hadFocus = element("card").contains(document.activeElement);
      fill(card, () => card);
      if (hadFocus) {
        focusBoard();
      }
    }
  }

  countShortGames(play);
  play.on("change", show);
  onDevice(show);
}

/** @param {Card | undefined} card @param {() => Card | undefined} latest The card as it is when a button is pressed. */
function fill(card, latest) {
  const id = card && (card.actions ? "card" : "prompt");
  reveal("card", id === "card");
  reveal("prompt", id === "prompt");
  if (!card || !id) {
    return;
  }
  const { heading, badge, stars, lines, actions = [], offers = [], isWon, isStuck, isLarge } = card;
  const gold = stars ? starRow(stars) : !!badge && make("span", { className: "badge" }, badge);
  const frame = element(id);
  frame.classList.toggle("won", isWon === true);
  frame.classList.toggle("stuck", isStuck === true);
  frame.classList.toggle("loud", isLarge === true);
  for (const part of frame.querySelectorAll("h2, p")) {
    part.remove();
  }
  // The buttons outlast a change of words, which the very touch that presses one can bring.
  const buttons = JSON.stringify([actions, offers]);
  if (frame.dataset.buttons !== buttons) {
    frame.dataset.buttons = buttons;
    const rows = [buttonRow("actions", latest), buttonRow("offers", latest)];
    frame.replaceChildren(...rows.filter((row) => row.hasChildNodes()));
    frame.querySelector("button")?.classList.add("primary");
  }
  frame.prepend(
    ...(heading || gold ? [make("h2", {}, make("span", {}, heading ?? ""), " ", gold)] : []),
    ...lines.flatMap((line) => (line ? paragraph(line) : [])),
  );
}

/** @param {"actions" | "offers"} id @param {() => Card | undefined} latest */
function buttonRow(id, latest) {
  const buttons = (latest()?.[id] ?? []).map(
    ([label, act, { note, icon, repeats } = {}], place) => {
      const made = make("button", { type: "button" }, label);
      if (repeats) {
        repeatWhileHeld(made, act);
      } else {
        made.onclick = () => void latest()?.[id]?.[place][1]();
      }
      if (note) {
        made.append(make("small", { ariaHidden: "true" }, note));
        made.setAttribute("aria-description", note);
      }
      Object.assign(made.dataset, icon && { icon });
      return made;
    },
  );
  return make("div", { id, className: "buttons" }, ...buttons);
}

/** @param {Line} line */
function paragraph(line) {
  if (typeof line === "string") {
    return make("p", {}, line);
  }
  if ("part" in line) {
    return line.part;
  }
  if ("aside" in line) {
    return make("p", { className: "aside" }, line.aside);
  }
  const { text, theme, player } = line;
  return make("p", {}, portrait(theme, player), text);
}
