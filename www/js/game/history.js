// Keeps the address and the browser's history in step with the page, as navigation.js decides.

import { listen } from "../base/dom.js";
import { withHostKeys } from "../base/host.js";
import { readRules } from "../base/rules.js";
import { navigate } from "./navigation.js";
import { finishLoading, leave, showOpenError, showOpened } from "./open.js";

/** @import { Position } from "./navigation.js" */
/** @import { Play } from "./play.js" */

/** @returns {HTMLDialogElement | null} */
const topDialog = () => document.querySelector("dialog[open]:not(#editor)");

/** @param {Play} play */
export function followHistory(play) {
  /** @type {Position | undefined} */
  let position;
  /** An address that could not be opened whole stays, to be corrected or reloaded after an update. */
  let badAddress = "";
  let isWriteDue = false;

  /** One press may close a menu and open a game, which is one change. */
  function writeSoon() {
    if (!isWriteDue) {
      isWriteDue = true;
      queueMicrotask(write);
    }
  }

  function write() {
    isWriteDue = false;
    if (play.report.kind === "blank") {
      return;
    }
    const screen = {
      isOwn: !play.isAwayFromOwnGame,
      isTest: play.draft !== undefined,
      isEditing: play.editing !== undefined,
      hasDialog: topDialog() !== null,
    };
    const next = navigate(position, { type: "show", screen, isFramed: parent !== window });
    const bookmark = play.controller.bookmark();
    const place = { ...bookmark, address: withHostKeys(bookmark.address || defaultAddress()) };
    const entry = { position: next.position, place, editing: play.editing };
    try {
      history[`${next.action === "push" ? "push" : "replace"}State`](
        entry,
        "",
        location.pathname + (badAddress || place.address),
      );
      position = next.position;
    } catch {
      // Safari limits how often the address may change, and some frames forbid it.
    }
  }

  async function openEntry() {
    const { search, hash } = location;
    const entry = history.state?.place?.address === search + hash ? history.state : undefined;
    topDialog()?.close();
    try {
      try {
        play.controller.arrive(search, hash, JSON.stringify(entry?.place));
      } finally {
        showOpened(play);
      }
      if (!(await finishLoading(play))) {
        badAddress = search + hash;
      }
    } catch (error) {
      badAddress = search + hash;
      showOpenError(error);
    }
    play.edit(entry?.editing);
  }

  const actions = {
    open: openEntry,
    skip() {
      // If the history has nothing earlier, the page stays on this entry.
      write();
      history.back();
    },
    "close dialog": () => topDialog()?.close(),
    "close test": () => play.edit(play.draft),
    "close editor": () => closeEditor(play),
    "close game": () => leave(play),
  };

  function arrive() {
    const event = { entry: history.state?.position, newChain: Math.random() };
    const next = navigate(position, { type: "arrive", ...event });
    position = next.position;
    actions[/** @type {keyof typeof actions} */ (next.action)]();
  }

  let { key, undoes } = play.report;
  play.on("open", () => {
    badAddress = "";
    writeSoon();
  });
  play.on("change", (_, events) => {
    if (events.includes("ended") || key !== play.report.key || undoes !== play.report.undoes) {
      ({ key, undoes } = play.report);
      writeSoon();
    }
  });
  play.on("edit", writeSoon);
  new MutationObserver(writeSoon).observe(document.body, {
    subtree: true,
    attributeFilter: ["open"],
  });
  listen(window, "popstate", arrive);
  arrive();
}

/** Closing the editor also leaves any test that lies under it. @param {Play} play */
export function closeEditor(play) {
  play.edit(undefined);
  if (play.draft) {
    leave(play);
  }
}

/**
 * The address of a game under the default rules. A bare address opens what the player did last, so
 * after one that named other rules, the default ones are named too.
 */
function defaultAddress() {
  try {
    return readRules(location.search).named ? "?preset=classic" : "";
  } catch {
    return "?preset=classic";
  }
}
