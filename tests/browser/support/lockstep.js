// Takes real time and chance out of a page, so that the same actions always give the same run.
// The virtual clock of instruments.js covers frames and timers, and this covers the rest.

import { cpSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DIST } from "./server.js";

/** A copy of the release in which each `import()` can be waited for. Returns its folder. */
export function lockstepBuild() {
  const folder = mkdtempSync(join(tmpdir(), "snake-"));
  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(join(folder, "js"), { recursive: true })) {
    const path = join(folder, "js", name);
    if (!name.endsWith(".js")) continue;
    const tracked = "((file) => lockstep.track(import(file)))(";
    writeFileSync(path, readFileSync(path, "utf8").replace(/(?<![.\w])import\(/g, tracked));
  }
  return folder;
}

/** Runs in the page, after `installInstruments` and before the game. `tab` is a number of its own. */
export function installLockstep(tab) {
  /** What the browser is still doing, and what the page has put off until `settle`. */
  const pending = new Set();
  const tasks = [];
  const track = (promise) => {
    const done = () => pending.delete(followed);
    const followed = promise.then(done, done);
    pending.add(followed);
    return promise;
  };
  const nextEvent = (target, ...types) =>
    new Promise((resolve) => {
      for (const type of types) target.addEventListener(type, resolve, { once: true });
    });
  const wrap = (owner, name, around) => {
    const real = owner[name];
    owner[name] = function (...args) {
      return around.call(this, () => real.apply(this, args), ...args);
    };
  };
  const blockReal = (event) => event.isTrusted && event.stopImmediatePropagation();

  let chance = Math.imul((Date.now() % 1e9) + 1, 2 * tab + 1);
  const random = () => {
    chance = (Math.imul(chance, 1664525) + 1013904223) >>> 0;
    return chance / 2 ** 32;
  };
  Math.random = random;
  crypto.getRandomValues = (bytes) => {
    for (const place of bytes.keys()) bytes[place] = random() * 256;
    return bytes;
  };

  for (const [owner, ...names] of [
    [window, "fetch"],
    [Response.prototype, "text", "json", "arrayBuffer"],
    [Blob.prototype, "text", "arrayBuffer"],
    [Clipboard.prototype, "writeText", "readText"],
    [StorageManager.prototype, "persist", "persisted"],
    [Permissions.prototype, "query"],
  ]) {
    for (const name of names) wrap(owner, name, (call) => track(call()));
  }
  for (const [name, step] of [["back", -1], ["forward", 1], ["go"]]) {
    wrap(History.prototype, name, (call, steps) => {
      const target = navigation.entries()[navigation.currentEntry.index + (step ?? steps)];
      if (target?.sameDocument) track(nextEvent(window, "popstate"));
      call();
    });
  }
  wrap(window, "setTimeout", (call, act, ms) => (ms ? call() : -tasks.push(act)));
  window.requestIdleCallback = (act) => -tasks.push(() => act({ timeRemaining: () => 50 }));

  // The browser sends these events with its next real frame. Here they are tasks, or are dropped.
  wrap(HTMLDialogElement.prototype, "close", function (call) {
    this.addEventListener("close", blockReal, true);
    if (this.open) tasks.push(() => this.dispatchEvent(new Event("close")));
    call();
  });
  for (const type of ["scroll", "toggle"]) addEventListener(type, blockReal, true);
  const sizes = new Set();
  window.ResizeObserver = class {
    constructor(report) {
      this.report = report;
    }
    observe(target) {
      sizes.add({ target, observer: this });
    }
    disconnect() {
      for (const each of sizes) if (each.observer === this) sizes.delete(each);
    }
  };
  function reportSizes() {
    for (const each of sizes) {
      const size = `${each.target.offsetWidth} ${each.target.offsetHeight}`;
      if (size !== each.size) tasks.push(() => each.observer.report([{ target: each.target }]));
      each.size = size;
    }
  }

  let isChanged = true;
  new MutationObserver((changes) => {
    isChanged = true;
    for (const { target, attributeName, addedNodes } of changes) {
      if (attributeName === "open" && target.matches("details")) {
        tasks.push(() => target.dispatchEvent(new Event("toggle")));
      }
      for (const node of attributeName === "disabled" ? [target] : addedNodes) {
        const isLoading = node.rel === "stylesheet" && !node.disabled && !node.sheet;
        if (isLoading && document.readyState !== "loading") track(nextEvent(node, "load", "error"));
      }
    }
  }).observe(document, { subtree: true, childList: true, attributes: true });
  const still = new CSSStyleSheet();
  still.replaceSync(
    "*, ::before, ::after { animation: none !important; transition: none !important }",
  );
  document.adoptedStyleSheets = [still];

  // What the other tab stores is held back until this tab's turn.
  const TURN = "lockstep.turn";
  const stored = new Map();
  const { setItem } = Storage.prototype;
  let turn = localStorage.getItem(TURN);
  addEventListener("storage", (event) => {
    if (!event.isTrusted) return;
    event.stopImmediatePropagation();
    if (event.key === TURN) {
      turn = event.newValue;
      dispatchEvent(new Event(TURN));
    } else {
      stored.set(event.key, event);
    }
  });

  async function finishMicrotasks() {
    for (let depth = 0; depth < 40; depth++) await null;
  }

  window.lockstep = {
    track,
    /** Lets the page do what it has begun. A long search gets only a few slices. */
    async settle() {
      for (let slices = 0; slices < 4; slices++) {
        await finishMicrotasks();
        while (pending.size > 0) {
          await Promise.all(pending);
          // The page's own listeners to the same event come after ours.
          await scheduler.postTask(() => {});
        }
        if (isChanged || slices === 0) reportSizes();
        isChanged = false;
        if (tasks.length === 0) return;
        for (const task of tasks.splice(0)) {
          task();
          await finishMicrotasks();
        }
      }
    },
    /** Storage events keep their order, so the other tab has all of them once it has this one. */
    endTurn: (name) => setItem.call(localStorage, TURN, name),
    async beginTurn(name) {
      while (turn !== name) await nextEvent(window, TURN);
      for (const event of stored.values()) dispatchEvent(new StorageEvent("storage", event));
      stored.clear();
    },
  };
}
