// My levels: the player's drafts and the levels that they were sent, with thumbnails.

import { Internal } from "../../snake.js";
import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { picture } from "../base/picture.js";
import { formatDate, t } from "../base/words.js";
import { openLevel } from "../game/open.js";
import { loadCampaign } from "../menus/campaign.js";
import { buttonRow } from "../menus/fields.js";
import { keeper } from "../storage/keeper.js";
import { onOtherTab } from "../storage/store.js";
import { themeFor } from "../views/board.js";
import { fileOpener } from "./text.js";
import { describeDraft } from "./verdict.js";

/** @import { Dialog } from "../base/dialog.js" */
/** @import { Play } from "../game/play.js" */

const THUMBNAIL_WIDTH = 64;

/** @type {Dialog | undefined} */
let shown;
onOtherTab(() => document.getElementById("make-one") && shown?.rebuild());

/** @param {Internal.Draft} draft */
function thumbnail({ text, width, height }) {
  return picture((context) => {
    const { canvas } = context;
    const cell = Math.ceil(canvas.width / Math.max(width, height));
    Object.assign(canvas, { width: cell * width, height: cell * height });
    canvas.style.height = canvas.style.width;
    Internal.drawDraft(context, text, themeFor("classic"), cell);
  }, THUMBNAIL_WIDTH);
}

/** @param {Play} play @param {(text?: string) => void} editNew Makes a draft, blank or from a text, and opens it. */
export async function showMyLevels(play, editNew) {
  // A link may lead to one of the campaign's levels, which has its place already.
  const worlds = await loadCampaign();
  const campaign = worlds.flatMap(({ levels }) =>
    levels.map(({ text }) => Internal.describeDraft(text).text),
  );
  const mine = () =>
    keeper.levels().filter(({ text, received }) => text && !(received && campaign.includes(text)));
  /** As the list opened. A level keeps its place when it is deleted, so Undo is where Delete was. */
  const opened = new Map(mine().map((sheet) => [sheet.id, sheet]));
  /** @param {Internal.Sheet} sheet */
  const placeOf = (sheet) => opened.get(sheet.id) ?? sheet;

  /** @param {Internal.Sheet} sheet @param {Dialog} dialog */
  function entry({ id, text, received, deleted, at }, dialog) {
    const draft = Internal.describeDraft(text);
    const name = make("b", { id: `name-${id}`, dir: "auto" }, draft.name || t("editor.untitled"));
    const start = () => {
      dialog.close();
      openLevel(play, text);
    };
    const toggle = button(t(deleted ? "mine.restore" : "mine.delete"), () => {
      keeper.setDeleted(id, !deleted);
      dialog.rebuild();
    });
    toggle.id = `delete-${id}`;
    const uses = [
      Object.assign(button(t("play"), start), { disabled: !draft.code }),
      received
        ? button(t("levels.copy"), () => editNew(text))
        : button(t("mine.edit"), () => play.edit(id)),
    ];
    for (const use of uses) {
      use.disabled ||= deleted;
    }
    const about = deleted ? t("mine.deleted.line") : describeDraft(draft);
    const words = make("p", {}, name, make("small", {}, about), make("small", {}, formatDate(at)));
    const made = make(
      "div",
      { className: "sheet" },
      thumbnail(draft),
      words,
      buttonRow(...uses, toggle),
    );
    made.classList.toggle("deleted", deleted);
    made.setAttribute("role", "group");
    made.setAttribute("aria-labelledby", name.id);
    return made;
  }

  shown = openDialog("levels.mine", (dialog) => {
    const sheets = mine().sort((one, other) => placeOf(other).at - placeOf(one).at);
    /** @param {(sheet: Internal.Sheet) => boolean} belongs */
    const entries = (belongs) =>
      sheets.filter((sheet) => belongs(placeOf(sheet))).map((sheet) => entry(sheet, dialog));
    /** @param {string} key @param {HTMLElement[]} each */
    const section = (key, each) =>
      each.length > 0 && make("section", {}, make("h3", {}, t(key)), ...each);
    const binned = entries(({ deleted }) => deleted);
    const open = Boolean(document.querySelector("#bin[open]"));
    const blank = Object.assign(
      button(t("levels.make"), () => editNew(), "primary"),
      { id: "make-one" },
    );
    return [
      buttonRow(blank, ...fileOpener(editNew, dialog.say)),
      sheets.length === binned.length && make("p", { className: "quiet" }, t("mine.none")),
      section(
        "mine.drafts",
        entries(({ deleted, received }) => !deleted && !received),
      ),
      section(
        "mine.received",
        entries(({ deleted, received }) => !deleted && received),
      ),
      binned.length > 0 &&
        make(
          "details",
          { id: "bin", open },
          make("summary", {}, t("mine.deleted")),
          make("section", {}, ...binned),
        ),
    ];
  });
}
