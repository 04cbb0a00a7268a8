// Messages under the board, one for each topic, and the toast on it.

import { button, element, make } from "./dom.js";
import { focusBoard } from "./screen.js";
import { t } from "./words.js";

/** Long enough to read. A message that matters waits for play to go on before its time starts. */
const SHOWN_MS = 5000;
const PASSING_TOPIC = "key";

/** @type {Map<string, HTMLElement>} */
const notices = new Map();
let toastTimer = 0;

/** Answers a card's button. A notice would take room, and move that button. @param {string} message */
export function showToast(message) {
  element("toast").replaceChildren(message);
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clearToast, SHOWN_MS);
}

export function clearToast() {
  element("toast").replaceChildren();
}

export function expireNotices() {
  notices.forEach(expire);
}

/** @param {string} topic @param {string} message @param {{ label: string, act: () => void }} [action] */
export function notify(topic, message, action) {
  const close = button("×", () => withdraw(topic));
  close.setAttribute("aria-label", t("close"));
  const offer = action ? button(action.label, action.act) : false;
  const notice = make("div", { className: "notice" }, make("p", {}, message), offer, close);
  notice.dataset.topic = topic;
  withdraw(topic);
  notices.set(topic, notice);
  element("notices").append(notice);
  if (topic === PASSING_TOPIC) {
    expire(notice, topic);
  }
}

/** @param {string} topic */
export function withdraw(topic) {
  const notice = notices.get(topic);
  if (notice?.contains(document.activeElement)) {
    focusBoard();
  }
  notice?.remove();
  notices.delete(topic);
}

/** @param {HTMLElement} notice @param {string} topic */
function expire(notice, topic) {
  setTimeout(() => notices.get(topic) === notice && withdraw(topic), SHOWN_MS);
}
