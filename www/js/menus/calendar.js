// A month of days to choose from, each with a mark for how it went.

import { button, make } from "../base/dom.js";
import { DAY_MS, formatDate, formatDay, formatNumber, t } from "../base/words.js";

/** Day 4 was a Monday. */
const MONDAY = 4;

/** From 0 for Monday. @param {number} day */
export function placeInWeek(day) {
  return (day - MONDAY) % 7;
}

/**
 * @param {number} first The earliest day that can be chosen. @param {number} today
 * @param {(day: number) => void} choose
 * @param {(day: number) => { mark: HTMLElement, words: string } | undefined} resultOn
 */
export function calendar(first, today, choose, resultOn) {
  const now = new Date(today * DAY_MS);
  const [name, days] = [make("b", { ariaLive: "polite" }), make("div", { className: "days" })];
  const [earlier, later] = [-1, 1].map((step) => {
    const made = button(step < 0 ? "‹" : "›", () => made.ariaDisabled === "true" || turn(step));
    made.ariaLabel = t(step < 0 ? "daily.earlier" : "daily.later");
    return made;
  });
  let month = now.getUTCMonth();

  /** @param {number} day */
  function cell(day) {
    const result = resultOn(day);
    const made = button(formatNumber(new Date(day * DAY_MS).getUTCDate()), () => choose(day));
    made.ariaLabel = [formatDay(day), result?.words].filter(Boolean).join(", ");
    made.ariaCurrent = day === today ? "date" : null;
    made.disabled = day < first || day > today;
    made.style.gridColumn = String(placeInWeek(day) + 1);
    made.append(result?.mark ?? "");
    return made;
  }

  /** @param {number} months */
  function turn(months) {
    month += months;
    const [start, end] = [0, 1].map((on) => Date.UTC(now.getUTCFullYear(), month + on) / DAY_MS);
    /** @param {number} day @param {Intl.DateTimeFormatOptions} parts */
    const format = (day, parts) => formatDate(day * DAY_MS, { ...parts, timeZone: "UTC" });
    name.textContent = format(start, { month: "long", year: "numeric" });
    earlier.ariaDisabled = String(start <= first);
    later.ariaDisabled = String(end > today);
    days.replaceChildren(
      ...Array.from({ length: 7 }, (_, place) =>
        make("small", { ariaHidden: "true" }, format(MONDAY + place, { weekday: "short" })),
      ),
      ...Array.from({ length: end - start }, (_, place) => cell(start + place)),
    );
  }

  turn(0);
  return make("section", { className: "calendar" }, make("div", {}, earlier, name, later), days);
}
