// The Records menu: saved games, each set-up's runs, and ways to bring runs in and out.

import { openDialog } from "../base/dialog.js";
import { button, make } from "../base/dom.js";
import { isLevel, nameRules, readRules } from "../base/rules.js";
import { focusBoard } from "../base/screen.js";
import { explain, formatDate, formatDay, t } from "../base/words.js";
import { loadGame, openGame } from "../game/open.js";
import { exportAll, importAll } from "../storage/backup.js";
import { keeper } from "../storage/keeper.js";
import { askToPersist, isProgressSafe } from "../storage/persistence.js";
import { share } from "../views/share.js";
import { buttonRow, caption } from "./fields.js";
import { filePicker, saveFile } from "./files.js";
import { levelFinder } from "./level-finder.js";
import { countStars } from "./progress.js";
import { setupList } from "./setups.js";
import { standingSection } from "./standing.js";

/** @import { Internal } from "../../snake.js" */
/** @import { Play } from "../game/play.js" */
/** @import { Dialog } from "../base/dialog.js" */
/** @import { CampaignWorld } from "./campaign.js" */
/** @import { Actions } from "./setups.js" */

/** @param {Play} play @param {CampaignWorld[]} campaign */
export async function openRecords(play, campaign) {
  const isSafe = await isProgressSafe();
  const levelOf = levelFinder(campaign);
  openDialog("menu.records", (dialog) => {
    /** Does something that opens a game, and stays to say why if that fails. @param {() => unknown} open */
    async function go(open) {
      try {
        await open();
        dialog.close();
        focusBoard();
      } catch (error) {
        dialog.say(explain(error));
      }
    }

    const [standing, { setups }] = keeper.records();
    const hasPlayed = standing.games > 0 || setups.length > 0;
    if (hasPlayed) {
      askToPersist();
    }
    /** @type {Actions} */
    const actions = {
      play: (rules) => go(() => openGame(play, "setup", rules)),
      playLevel: (text) => go(() => openGame(play, "level", text)),
      watch: (replay) => go(() => loadGame(play, "watch", replay)),
      race: (replay) => go(() => loadGame(play, "race", replay)),
      share: (replay) => share(replay, undefined, dialog.say),
    };
    return [
      hasPlayed && standingSection(standing, countStars(campaign)),
      hasPlayed
        ? setupList(setups, readRules(play.setup).rules, levelOf, actions)
        : invitation(actions, campaign[0].levels[0].text),
      savedGames(play, go, dialog, levelOf),
      linkField(play, go),
      backup(dialog, play, hasPlayed && (isSafe ? "safe" : "unsafe")),
    ];
  });
}

/** @param {Actions} actions @param {string} firstLevel */
function invitation(actions, firstLevel) {
  const classic = button(t("records.none.play"), () => actions.play(""), "primary");
  const level = button(t("records.none.level"), () => actions.playLevel(firstLevel));
  const line = make("p", { id: "no-records" }, t("records.none"));
  line.dataset.icon = "cup";
  return make("section", {}, line, buttonRow(classic, level));
}

/** @param {Play} play @param {(open: () => unknown) => void} go @param {Dialog} dialog
 * @param {ReturnType<typeof levelFinder>} levelOf
 */
function savedGames(play, go, dialog, levelOf) {
  /** The list is as old as the dialog, and another tab may have finished the game. @param {string} key */
  function resumeIfUnfinished(key) {
    if (openGame(play, "save", key)) {
      go(() => {});
    } else {
      dialog.rebuild();
      dialog.say(t("records.ended"));
    }
  }

  const rows = keeper.saves().map((save) => {
    const { rules } = readRules(save.setup);
    const name =
      save.puzzleDay === null
        ? (levelOf({ rules, top: [], helped: [] })?.name ?? nameRules(rules))
        : t("puzzle.of", { day: formatDay(save.puzzleDay) });
    const progress = isLevel(rules)
      ? t("steps", { count: save.steps })
      : t("result.score", { score: save.score });
    const line = `${progress} · ${formatDate(save.savedAt)}`;
    const resume = button(t("resume"), () => resumeIfUnfinished(save.key));
    return make("div", { className: "row" }, caption(name, line), resume);
  });
  return rows.length > 0 && make("section", {}, make("h3", {}, t("records.saves")), ...rows);
}

/**
 * An installed game, or one run from a file, has no address bar to paste into.
 * @param {Play} play @param {(open: () => unknown) => void} go
 */
function linkField(play, go) {
  const field = make("input", { type: "text", id: "link", required: true, autocomplete: "off" });
  const open = () => field.reportValidity() && go(() => loadGame(play, "pasted", field.value));
  // Not a form, since a sandboxed frame may forbid submitting one.
  field.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) {
      // Or else the same press would go on to start the game that it opens.
      event.stopPropagation();
      event.preventDefault();
      open();
    }
  };
  return make(
    "section",
    {},
    make("h3", {}, make("label", { htmlFor: field.id }, t("records.link"))),
    make("div", { className: "row" }, field, button(t("watch"), open)),
  );
}

/**
 * @param {Dialog} dialog @param {Play} play
 * @param {"safe" | "unsafe" | false} safety Of the progress, if there is any.
 */
function backup(dialog, play, safety) {
  /** @param {File} file */
  async function merge(file) {
    const loss = await importAll(file);
    play.send("followStorage");
    dialog.rebuild();
    dialog.say(describeImport(loss));
  }
  const [importer, picker] = filePicker(
    t("records.import"),
    ".json,application/json",
    merge,
    dialog.say,
  );
  importer.id = "import";
  return make(
    "section",
    {},
    make("h3", {}, t("records.backup")),
    safety && make("p", {}, t(`records.${safety}`)),
    make("p", { className: "quiet" }, t("records.backup.line")),
    buttonRow(
      button(t("records.export"), download, safety === "unsafe" ? "primary" : ""),
      importer,
    ),
    picker,
  );
}

/** @param {Internal.Loss} loss */
function describeImport({ levels, scores, saves, helped, replays }) {
  const lost = [
    levels > 0 && t("records.lost.levels", { count: levels }),
    scores && t("records.lost.scores"),
    saves + helped > 0 && t("records.lost.saves", { count: saves + helped }),
    replays > 0 && t("records.lost.replays", { count: replays }),
  ].filter(Boolean);
  return lost.length ? t("records.lost", { lost: lost.join("; ") }) : t("records.imported");
}

function download() {
  saveFile(`snake-${new Date().toISOString().slice(0, 10)}.json`, exportAll(), "application/json");
}
