// A month of dailies, each day with its medal.

import { button, make } from "../base/dom.js";
import { DAY_MS, formatDate, formatDay, formatNumber, t } from "../base/words.js";
import { medalMark } from "./fields.js";

const MONTHS_BACK = 12;
/** Day 4 was a Monday. */
const MONDAY = 4;

/**
 * @param {number} today @param {Map<number, number>} medals Those of the days that were played.
 * @param {(day: number) => void} choose
 */
export function calendar(today, medals, choose) {
  const now = new Date(today * DAY_MS);
  const [name, days] = [make("b", { ariaLive: "polite" }), make("div", { className: "days" })];
  const [earlier, later] = [-1, 1].map((step) => {
    const made = button(step < 0 ? "‹" : "›", () => show(back - step));
    made.ariaLabel = t(step < 0 ? "daily.earlier" : "daily.later");
    return made;
  });
  let back = 0;

  /** @param {number} day */
  function cell(day) {
    const medal = medals.get(day);
    const made = button(formatNumber(new Date(day * DAY_MS).getUTCDate()), () => choose(day));
    const state = medal === undefined ? [] : [t(medal ? `medal.${medal}` : "daily.played")];
    made.ariaLabel = [formatDay(day), ...state].join(", ");
    made.ariaCurrent = day === today ? "date" : null;
    made.disabled = day > today;
    made.style.gridColumn = String(((day - MONDAY) % 7) + 1);
    made.append(medal === undefined ? "" : medalMark(medal));
    return made;
  }

  /** @param {number} months How many before this one. */
  function show(months) {
    back = Math.min(Math.max(months, 0), MONTHS_BACK);
    const [first, end] = [0, 1].map(
      (next) => Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - back + next) / DAY_MS,
    );
    /** @param {number} day @param {Intl.DateTimeFormatOptions} parts */
    const format = (day, parts) => formatDate(day * DAY_MS, { ...parts, timeZone: "UTC" });
    name.textContent = format(first, { month: "long", year: "numeric" });
    earlier.ariaDisabled = String(back === MONTHS_BACK);
    later.ariaDisabled = String(back === 0);
    days.replaceChildren(
      ...Array.from({ length: 7 }, (_, place) =>
        make("small", { ariaHidden: "true" }, format(MONDAY + place, { weekday: "short" })),
      ),
      ...Array.from({ length: end - first }, (_, place) => cell(first + place)),
    );
  }

  show(0);
  return make("section", { className: "calendar" }, make("div", {}, earlier, name, later), days);
}
