// Runs in the page: seeded, random use of the game. It is handed to the page as text, so it is one
// function with no imports. `lockstep`, `touchLaw`, `misfits` and `audit` are put in the page beforehand.

/**
 * Does so many actions, or stops at the first fault. Returns the fault, which of the
 * `screens` (selectors) it has seen, and a trace with a line for each action.
 */
export async function monkey({ seed, count, links, screens, isStorageShaky }) {
  const random = () => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return seed / 2 ** 32;
  };
  const below = (limit) => Math.floor(random() * limit);
  const pick = (list) => list[below(list.length)];
  const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
  const KEYS = [..."WASDIJLPRKMOFHZX"].map((letter) => `Key${letter}`);
  KEYS.push(...ARROWS, "Space", "Enter", "Escape", "ShiftLeft", "Backspace");
  const TEXTS = ["", "7", " 12 ", "-1", "<b>", "#replay=AQIBCgoRrAIEAAICBQb4d10908", "классика"];
  TEXTS.push("@.*\n..E", "goal: 9\n1#@@");

  const { settle } = lockstep;
  const send = (target, Kind, type, details) =>
    target.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, ...details }));
  const printOf = (code) => (code === "Space" ? " " : code.replace(/^Key|(?<=Shift)Left/, ""));
  const key = (code, type = "keydown") =>
    send(document.activeElement, KeyboardEvent, type, {
      code,
      key: printOf(code),
      repeat: random() < 0.05,
      ctrlKey: random() < 0.02,
    });

  function press(code) {
    if (key(code) && code === "Escape") document.querySelector("dialog")?.close();
    if (random() < 0.9) key(code, "keyup");
  }

  function swipe() {
    const finger = { pointerType: "touch", pointerId: below(3) };
    const target =
      pick([...document.querySelectorAll("dialog, #map")]) ?? document.getElementById("game");
    const moves = [
      "pointerdown",
      "pointermove",
      "pointermove",
      pick(["pointerup", "pointercancel"]),
    ];
    for (const type of moves) {
      send(target, PointerEvent, type, { ...finger, clientX: below(360), clientY: below(640) });
    }
  }

  /** Eats now and then, so that there are scores to lose. */
  function playWell() {
    for (let step = below(30); step > 0 && !probe.game.status().watching; step--) {
      press(`Arrow${probe.game.suggest().replace(/./, (first) => first.toUpperCase())}`);
      probe.run(100, 10);
    }
  }

  /** Chance alone would never win a daily puzzle. */
  function followSolution() {
    const [, solution = ""] = probe.game.level()?.match(/solution: (\w+)/) ?? [];
    const arrows = [...solution].map((letter) => ARROWS.find((arrow) => arrow[5] === letter));
    for (const code of solution ? ["KeyR", ...arrows] : []) {
      // Not `press`, which now and then holds Ctrl, and would lose a step.
      for (const type of ["keydown", "keyup"]) {
        send(document.activeElement, KeyboardEvent, type, { code, key: printOf(code) });
      }
      probe.drawOnce(() => probe.run(1000, 4));
    }
  }

  function useControl() {
    const within = document.querySelector("dialog[open]") ?? document;
    const controls = [
      ...within.querySelectorAll("button, input, select, summary, textarea, canvas[tabindex]"),
    ];
    // The menu buttons are most of the page's, and would leave little time for the rest.
    const wantsMenu = random() < 0.2;
    const isUsable = (each) =>
      (wantsMenu || !each.dataset.menu) && each.checkVisibility() && !each.disabled;
    const control = pick(controls.filter(isUsable));
    control?.focus();
    for (let presses = random() < 0.2 ? 2 : 1; presses > 0 && control?.isConnected; presses--) {
      operate(control);
    }
  }

  function operate(control) {
    if (control.matches("select, textarea, [type=range], [type=text], [type=search]")) {
      if (control.options)
        control.value = pick([...control.options].filter((each) => !each.disabled)).value;
      else control.value = control.type === "range" ? below(Number(control.max) + 1) : pick(TEXTS);
      send(control, Event, "input");
      send(control, Event, "change");
    } else {
      send(control, PointerEvent, "pointerdown", { pointerType: pick(["mouse", "touch"]) });
      send(control, PointerEvent, "pointerup");
      control.click();
    }
  }

  /** Chance alone would seldom find these among the maps of the worlds, and then draw. */
  async function visitEditor() {
    document.querySelector("dialog:not(#editor)")?.close();
    for (const selector of [
      "[data-menu=levels]:not([hidden]), #edit",
      pick(["#make", "#make", "#mine"]),
    ]) {
      await settle();
      if (!document.getElementById("editor")) document.querySelector(selector)?.click();
    }
    await settle();
    document.getElementById("map")?.focus();
    press(pick(ARROWS));
    press("Space");
  }

  /** As when the history leads to an address that the page has not seen yet. */
  function followLink() {
    document.querySelector("dialog")?.close();
    history.pushState(null, "", pick(links));
    dispatchEvent(new PopStateEvent("popstate"));
  }

  /** Going back to another document would end this function, and is left to its caller. */
  function goBack() {
    // Back passes over the entry of a closed menu, and may then leave the page.
    const { depth, layers } = history.state?.position ?? {};
    const earlier = navigation.entries()[navigation.currentEntry.index - 1];
    if (earlier?.sameDocument && (!depth || layers.length > 0)) history.back();
  }

  function hideTab() {
    probe.setHidden(true);
    probe.run(below(5000), 1);
    probe.setHidden(false);
  }

  window.realSetItem ??= Storage.prototype.setItem;
  function upsetStorage() {
    const fault = pick([null, null, null, "QuotaExceededError", "SecurityError"]);
    const refuse = () => {
      throw new DOMException("refused", fault);
    };
    window.hasStorageFailed ||= fault !== null;
    Storage.prototype.setItem = fault ? refuse : realSetItem;
  }

  const { tapAControl, tapWhatMovesIn } = touchLaw({ below, pick, send });
  const pressArrow = () => press(pick(ARROWS));
  const pressKey = () => press(pick(KEYS));
  const pressEscape = () => press("Escape");
  const wait = () => probe.drawOnce(() => probe.run(below(400), pick([5, 30, 60])));
  const leaveWindow = () => void dispatchEvent(new Event("blur"));
  const weighted = [
    [20, pressArrow],
    [15, pressKey],
    [20, wait],
    [8, swipe],
    [4, playWell],
    [1, followSolution],
    [15, useControl],
    [4, tapAControl],
    [2, tapWhatMovesIn],
    [3, pressEscape],
    [0.5, visitEditor],
    [1, followLink],
    [0.5, goBack],
    [1, hideTab],
    [1, leaveWindow],
    [isStorageShaky ? 1 : 0, upsetStorage],
  ];
  const actions = weighted.flatMap(([weight, action]) => Array(weight * 2).fill(action));

  let isChanged = true;
  const changes = new MutationObserver(() => {
    isChanged = true;
  });
  changes.observe(document, {
    subtree: true,
    childList: true,
    attributes: true,
    characterData: true,
  });
  const seen = new Set();
  const measured = new Set();
  let markup = "";

  /** Measuring is most of the cost, so a page that has been measured just as it is now is not again. */
  function layoutFaults({ steps, phase }) {
    const dialog = document.querySelector("dialog[open]");
    if (isChanged) markup = (dialog ?? document.body).outerHTML;
    isChanged = false;
    // A card must not cover a head or food, which move without a change of markup.
    const hasCard = document.querySelector(":is(#card, #prompt):not([hidden])");
    const board = hasCard && [steps, phase, probe.game.identity().key];
    const scroll = [scrollY, dialog?.querySelector(".dialog-body")?.scrollTop];
    const look = `${scroll} ${board} ${document.documentElement.lang} ${markup}`;
    if (measured.has(look)) return [];
    measured.add(look);
    for (const screen of screens) {
      if (!seen.has(screen) && document.querySelector(screen)?.checkVisibility()) seen.add(screen);
    }
    return misfits();
  }

  function faults(status) {
    const found = [...layoutFaults(status), ...audit()];
    const { phase } = document.body.dataset;
    if (phase !== status.phase) found.push(`only the page shows ${phase}`);
    if (probe.game.isMoving() && !probe.framesWaiting()) found.push("it moves with no frames");
    return found;
  }

  // Nobody looks at the pixels, unless there is a fault.
  CanvasRenderingContext2D.prototype.fillRect = () => {};
  document.documentElement.style.opacity = 0;
  await settle();
  const trace = [];
  let fault = "";
  while (trace.length < count && !fault) {
    const action = pick(actions);
    const brokenLaw = await action();
    await settle();
    const status = probe.game.status();
    fault = [brokenLaw, ...faults(status)].filter(Boolean).join("; ");
    const heading = document.querySelector("dialog[open] h2")?.textContent ?? "";
    const place = location.search + location.hash.slice(0, 40);
    trace.push([action.name, status.phase, status.steps, markup.length, place, heading].join(" "));
  }
  changes.disconnect();
  if (fault) document.documentElement.style.opacity = 1;
  return { fault, seen: [...seen], trace };
}
