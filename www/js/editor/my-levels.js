// My levels: the player's drafts and the levels that they were sent, with thumbnails.

import { Internal } from "../../snake.js";
import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { formatDate, t } from "../base/words.js";
import { openGame } from "../game/open.js";
import { loadCampaign } from "../menus/campaign.js";
import { buttonRow } from "../menus/fields.js";
import { keeper } from "../storage/keeper.js";
import { onOtherTab } from "../storage/store.js";
import { summarize } from "./summary.js";
import { fileOpener } from "./text.js";
import { thumbnail } from "./thumbnail.js";

/** @import { Play } from "../game/play.js" */

/** More than fill a window. The rest are described and drawn as they come into view. */
const ROWS_AT_ONCE = 12;

/** Reads the open list again. */
let reread = () => {};
onOtherTab(() => document.getElementById("make-one") && reread());

/**
 * @typedef {object} Actions
 * @property {(text: string) => void} play
 * @property {(level: Internal.StoredLevel) => void} edit
 * @property {(level: Internal.StoredLevel) => void} onToggle Follows Delete and Bring back.
 */

/**
 * A level's row. Describing a level plays its solution, so `fill` waits until the row is seen.
 * @param {Internal.StoredLevel} level @param {Actions} actions
 */
function createRow(level, actions) {
  const { id, text } = level;
  const named = text.match(/^name: (.*)/)?.[1] ?? t("editor.untitled");
  const name = make("b", { id: `name-${id}`, dir: "auto" }, named);
  const [about, date] = [make("small", {}), make("small", {})];
  const play = button(t("play"), () => actions.play(text));
  const edit = button(t(level.received ? "levels.copy" : "mine.edit"), () => actions.edit(level));
  const toggle = button("", () => {
    level.deleted = !level.deleted;
    keeper.setDeleted(id, level.deleted);
    fill();
    actions.onToggle(level);
  });
  const frame = make("div", { className: "thumbnail" });
  const words = make("p", {}, name, about, date);
  const element = make(
    "div",
    { className: "own-level" },
    frame,
    words,
    buttonRow(play, edit, toggle),
  );
  toggle.id = `delete-${id}`;
  toggle.textContent = t(level.deleted ? "mine.restore" : "mine.delete");
  element.setAttribute("role", "group");
  element.setAttribute("aria-labelledby", name.id);
  // A key can reach a row before it has been seen.
  element.addEventListener("focusin", () => frame.firstChild || fill());

  function fill() {
    const draft = Internal.describeDraft(text);
    frame.replaceChildren(frame.firstChild ?? thumbnail(draft));
    about.textContent = level.deleted ? t("mine.deleted.line") : summarize(draft);
    date.textContent = formatDate(level.at);
    toggle.textContent = t(level.deleted ? "mine.restore" : "mine.delete");
    play.disabled = level.deleted || !draft.code;
    edit.disabled = level.deleted;
    element.classList.toggle("deleted", level.deleted);
  }
  return { level, element, fill };
}

/** @param {Play} play @param {(text?: string) => void} editNew Makes a draft, blank or from a text, and opens it. */
export async function showMyLevels(play, editNew) {
  // A link may lead to one of the campaign's levels, which has its place already.
  const worlds = await loadCampaign();
  const campaign = worlds.flatMap(({ levels }) =>
    levels.map(({ text }) => Internal.describeDraft(text).text),
  );
  /** The ids under "Deleted". A level that is deleted now keeps its place, so that Bring back is where Delete was. */
  const binned = new Set();
  /** @type {ReturnType<typeof createRow>[]} */
  let rows = [];
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      observer.unobserve(target);
      rows.find(({ element }) => element === target)?.fill();
    }
  });
  /** @type {Actions} */
  const actions = {
    play(text) {
      shown.close();
      openGame(play, "level", text);
    },
    edit: ({ id, text, received }) => play.edit(received ? keeper.addCopy(text) : id),
    onToggle: ({ id }) => binned.delete(id) && shown.rebuild(),
  };

  function readLevels() {
    const levels = keeper.levels().sort((one, other) => other.at - one.at);
    const own = levels.filter(
      ({ text, received }) => text && !(received && campaign.includes(text)),
    );
    rows = own.map((level) => createRow(level, actions));
    binned.clear();
    observer.disconnect();
    for (const [place, { level, element, fill }] of rows.entries()) {
      place < ROWS_AT_ONCE ? fill() : observer.observe(element);
      if (level.deleted) {
        binned.add(level.id);
      }
    }
  }

  /** @param {"drafts" | "received" | "deleted"} section */
  function rowsOf(section) {
    const sectionOf = (/** @type {Internal.StoredLevel} */ { id, received }) =>
      binned.has(id) ? "deleted" : received ? "received" : "drafts";
    return rows.filter(({ level }) => sectionOf(level) === section).map(({ element }) => element);
  }

  readLevels();
  const shown = openDialog("levels.mine", (dialog) => {
    const blank = button(t("levels.make"), () => editNew(), "primary");
    const open = Boolean(document.querySelector("#bin[open]"));
    blank.id = "make-one";
    return [
      buttonRow(blank, ...fileOpener(editNew, dialog.say)),
      rows.length === binned.size && make("p", { className: "quiet" }, t("mine.none")),
      .../** @type {const} */ (["drafts", "received"]).map((section) => {
        const each = rowsOf(section);
        return (
          each.length > 0 && make("section", {}, make("h3", {}, t(`mine.${section}`)), ...each)
        );
      }),
      binned.size > 0 &&
        make(
          "details",
          { id: "bin", open },
          make("summary", {}, t("mine.deleted")),
          make("section", {}, ...rowsOf("deleted")),
        ),
    ];
  });
  reread = () => {
    readLevels();
    shown.rebuild();
  };
}
