// The list of set-ups in the Records menu. Each is one line until it is opened.

import { button, make } from "../base/dom.js";
import { isLevel, nameRules } from "../base/rules.js";
import { formatDate, formatDuration, formatNumber, t } from "../base/words.js";
import { nameFeat } from "../views/feat.js";
import { chart } from "./chart.js";
import { buttonRow, caption } from "./fields.js";

/** @import { Internal } from "../../snake.js" */
/** @typedef {Record<"play" | "playLevel" | "watch" | "race" | "share", (text: string) => unknown>} Actions */

/** @typedef {(table: Internal.Table) => { name: string, text: string } | undefined} LevelOf */

/** More set-ups than this are reached by searching. */
const LISTED = 8;

/**
 * @param {Internal.Table[]} tables @param {string} current The rules on the board.
 * @param {LevelOf} levelOf @param {Actions} actions
 */
export function setupList(tables, current, levelOf, actions) {
  /** @param {Internal.Table} table */
  const lastPlayed = ({ rules, recent, helped }) =>
    rules === current ? Number.MAX_SAFE_INTEGER : Math.max(recent[0]?.at ?? 0, helped[0]?.at ?? 0);
  const named = tables
    .sort((one, other) => lastPlayed(other) - lastPlayed(one))
    .map((table) => ({ table, level: levelOf(table) }))
    .map(({ table, level }) => ({
      table,
      name: level?.name || nameRules(table.rules),
      text: level?.text,
    }));
  const list = make("div", { className: "setups" });
  const search = make("input", { type: "search", placeholder: t("records.search") });
  const more = button("", () => show(list.children.length * 4));
  search.setAttribute("aria-label", t("records.search"));
  search.oninput = () => show(LISTED);

  /** @param {number} limit */
  function show(limit) {
    const words = search.value.toLowerCase().replace(/(\d)x/g, "$1×").split(" ");
    const found = named.filter(({ name }) =>
      words.every((word) => name.toLowerCase().includes(word)),
    );
    const shown = found.slice(0, limit);
    list.replaceChildren(...shown.map((each, place) => setup(each, place === 0, actions)));
    more.hidden = found.length <= limit;
    more.textContent = t("records.more", { count: found.length - shown.length });
  }

  show(LISTED);
  return make("section", {}, tables.length > LISTED && search, list, more);
}

/**
 * @param {{ table: Internal.Table, name: string, text?: string }} named @param {boolean} open
 * @param {Actions} actions
 */
function setup({ table, name, text }, open, actions) {
  const { rules, top, helped, recent, played, title } = table;
  const games = played.reduce((sum, tally) => sum + tally.games, 0);
  const facts = [
    top[0] &&
      (!isLevel(rules) || top[0].finish !== null) &&
      `${t("best")} ${nameFeat(top[0], isLevel(rules))}`,
    t("records.games", { count: games }),
    !isLevel(rules) && t(`title.${title}`),
  ];
  const details = make(
    "details",
    { open },
    make("summary", {}, caption(name, facts.filter(Boolean).join(" · "))),
  );

  function fill() {
    if (details.open && details.children.length === 1) {
      const rows = [
        ...top.map((entry, place) => run(formatNumber(place + 1), entry, rules, false, actions)),
        ...helped.map((entry) => run("–", entry, rules, true, actions)),
      ];
      const headings = [
        "#",
        t(top[0]?.finish ? "records.result" : "score"),
        t("records.when"),
        t("standing.replay"),
      ];
      const head = make(
        "thead",
        {},
        make("tr", {}, ...headings.map((text) => make("th", {}, text))),
      );
      const runs = make("table", { className: "runs" }, head, make("tbody", {}, ...rows));
      const again = button(t("records.play"), () =>
        text ? actions.playLevel(text) : actions.play(rules),
      );
      const best = top[0]?.replay;
      const racing = best ? [button(t("records.race"), () => actions.race(best))] : [];
      const ways = buttonRow(again, ...racing);
      details.append(make("section", {}, !isLevel(rules) && chart(recent), runs, ways));
    }
  }

  details.ontoggle = fill;
  fill();
  return details;
}

/**
 * @param {string} place @param {Internal.Entry} entry @param {string} rules
 * @param {boolean} isHelped @param {Actions} actions
 */
function run(place, entry, rules, isHelped, actions) {
  const { at, time, elapsed, replay, finish, seed, daily } = entry;
  const note = [
    (finish === null || isLevel(rules)) && formatDuration(time ?? elapsed),
    daily === null ? seed !== null && !isLevel(rules) && t("records.seeded") : t("menu.daily"),
    isHelped && t("standing.helped"),
  ]
    .filter(Boolean)
    .join(" · ");
  const buttons = replay
    ? [
        button(t("watch"), () => actions.watch(replay)),
        button(t("share"), () => actions.share(replay)),
      ]
    : [];
  return make(
    "tr",
    {},
    make("td", {}, place),
    make(
      "td",
      {},
      make(
        "b",
        {},
        isLevel(rules) && finish === null ? t("level.failed") : nameFeat(entry, isLevel(rules)),
      ),
    ),
    make("td", {}, caption(formatDate(at, { dateStyle: "short", timeStyle: "short" }), note)),
    make("td", {}, ...buttons),
  );
}
