// What the cards and the menu say of a day's puzzle.

import { Internal } from "../../../snake.js";
import { make } from "../../base/dom.js";
import { DAY_MS, formatDate, t } from "../../base/words.js";
import { fetchMonth } from "../../game/puzzle-files.js";
import { keeper } from "../../storage/keeper.js";
import { shareLink } from "../../views/share.js";
import { starsText } from "../../views/stars.js";
import { placeInWeek } from "../calendar.js";
import { levelPicture } from "../pictures.js";

/** How hard each day of the week is, from Monday. */
const DIFFICULTY = ["●○○○", "●○○○", "●●○○", "●●○○", "●●●○", "●●●○", "●●●●"];

/** The level codes that have been fetched, by day. @type {Map<number, string>} */
const codes = new Map();

/** @param {number} day @param {"long" | "narrow"} weekday */
export function nameWeekday(day, weekday = "long") {
  const name = formatDate(day * DAY_MS, { weekday, timeZone: "UTC" });
  return name[0].toUpperCase() + name.slice(1);
}

/** @param {number} day */
export function difficultyOf(day) {
  return DIFFICULTY[placeInWeek(day)];
}

/** @param {Internal.Puzzles} puzzles @param {number} day */
export function resultOn({ results }, day) {
  return results.find((result) => result.day === day);
}

/** The words on the button that opens today's. @param {Internal.Puzzles} puzzles */
export function labelToday(puzzles) {
  const { today } = puzzles;
  const isBegun = keeper.saves().some(({ puzzleDay }) => puzzleDay === today);
  return t(isBegun ? "side.continue" : resultOn(puzzles, today) ? "puzzle.open" : "side.solve");
}

/** As a screen reader hears it. @param {Internal.PuzzleResult} [result] */
export function describeDay(result) {
  if (!result) {
    return t("puzzle.unsolved");
  }
  return [t("level.stars", { count: result.stars }), ...remarks(result)].join(t("list.gap"));
}

/** @param {Internal.PuzzleResult} result */
export function remarks({ helped, late }) {
  return [helped && t("puzzle.helped"), late && t("puzzle.late")].filter((it) => it !== false);
}

/** @param {Internal.PuzzleResult} [result] */
export function resultMark(result) {
  const className = result ? (result.late ? "result late" : "result") : "";
  return make("small", { className }, starsText(result?.stars ?? 0, 0));
}

/**
 * The days from Monday to Sunday around one, with their stars.
 * @param {Internal.Puzzles} puzzles @param {number} shown
 * @param {(day: number) => void} [choose] With it, the days are buttons.
 */
export function weekRow(puzzles, shown, choose) {
  const days = Array.from({ length: 7 }, (_, place) => {
    const day = shown - placeInWeek(shown) + place;
    const result = resultOn(puzzles, day);
    const isToCome = day > puzzles.today && !result;
    const cell = choose
      ? make("button", { type: "button", disabled: isToCome, onclick: () => choose(day) })
      : make("span", { role: "img", ariaHidden: String(isToCome) });
    cell.ariaLabel = [nameWeekday(day), describeDay(result)].join(t("list.gap"));
    cell.ariaCurrent = day === shown ? "date" : null;
    cell.classList.toggle("to-come", isToCome);
    cell.append(nameWeekday(day, "narrow"), resultMark(result));
    return cell;
  });
  return make("p", { className: "week" }, ...days);
}

/** @param {Internal.Puzzles} puzzles */
export function describeStreak({ streak }) {
  return streak > 0 && t("puzzle.streak", { count: streak });
}

/** How long it is until the player's midnight. */
export function describeTimeToNext() {
  const now = Date.now();
  const minutes = Math.ceil((new Date(now).setHours(24, 0, 0, 0) - now) / 60_000);
  return minutes > 60
    ? t("puzzle.next.hours", { count: Math.round(minutes / 60) })
    : t("puzzle.next.minutes", { count: minutes });
}

/** Nothing if its month cannot be had: opening the puzzle says why. @param {number} day @param {number} width */
export async function puzzlePicture(day, width) {
  let code = codes.get(day);
  try {
    code ??= Internal.puzzleIn((await fetchMonth(Internal.puzzleMonth(day))) ?? "", day);
  } catch {
    return undefined;
  }
  codes.set(day, code);
  return levelPicture(code, width);
}

/**
 * A few lines for a chat. The link names the date, and holds no step.
 * @param {Internal.Puzzles} puzzles @param {Internal.PuzzleResult} result
 * @param {(message: string) => void} [say]
 */
export function shareResult(puzzles, result, say) {
  const { day, stars, steps } = result;
  const hasStreak = day === puzzles.today && puzzles.streak > 1;
  const lines = [
    t("puzzle.share", { number: String(day - puzzles.first + 1) }),
    [`${starsText(stars)} ${t("steps", { count: steps })}`, ...remarks(result)].join(" · "),
    hasStreak && `🔥 ${describeStreak(puzzles)}`,
  ];
  const text = lines.filter(Boolean).join("\n");
  const date = new Date(day * DAY_MS).toISOString().split("T")[0];
  const words = { text, copied: t("puzzle.copied"), select: t("puzzle.select") };
  return shareLink(`#puzzle=${date}`, words, say);
}
