// What Back does, as a table. The function is pure, so no browser is started.

import { expect, test } from "@playwright/test";
import { navigate } from "../../www/js/game/navigation.js";

/** Each step is Back, a reload, or a screen: a game, with the editor or a dialog over it. */
const JOURNEYS = {
  "Back closes a menu": ["own, own dialog, Back", "replace, push, close dialog"],
  "a new game adds nothing": ["own, own, own", "replace, replace, replace"],
  "a closed menu leaves no entry to stop at": [
    "own, own dialog, own, own dialog, own, Back",
    "replace, push, replace, replace, replace, skip",
  ],
  "a level takes the entry of the menu that opened it": [
    "own, own dialog, level, level, Back",
    "replace, push, replace, replace, close game",
  ],
  "a menu over a level closes first": [
    "own, level, level dialog, Back, level, Back",
    "replace, push, push, close dialog, replace, close game",
  ],
  "a link has no game of the player's under it": [
    "level, level dialog, Back, level",
    "replace, push, close dialog, replace",
  ],
  "a test leads back to the editor, and that to the game": [
    "own, own editor, test, Back, test editor, Back",
    "replace, push, push, close test, replace, close editor",
  ],
  "any number of tests and panels leave one Back to the game": [
    "own, own editor, test, test editor, test, test editor dialog, test editor, Back, own, Back",
    "replace, push, push, replace, replace, replace, replace, close editor, replace, skip",
  ],
  "a reload keeps the place": [
    "own, own editor, test, reload, test, Back",
    "replace, push, push, open, replace, close test",
  ],
};

function follow(steps, isFramed) {
  const entries = [undefined];
  let position;
  return steps.split(", ").map((step) => {
    const screen = {
      isOwn: step.startsWith("own"),
      isTest: step.startsWith("test"),
      isEditing: step.includes("editor"),
      hasDialog: step.includes("dialog"),
    };
    if (step === "Back") entries.pop();
    const next = /Back|reload/.test(step)
      ? navigate(step === "Back" ? position : undefined, { type: "arrive", entry: entries.at(-1) })
      : navigate(position, { type: "show", screen, isFramed });
    position = next.position;
    if (next.action === "push") entries.push(position);
    if (next.action === "replace") entries.splice(-1, 1, position);
    return next.action;
  });
}

for (const [name, [steps, actions]] of Object.entries(JOURNEYS)) {
  test(name, () => expect(follow(steps, false).join(", ")).toBe(actions));
}

test("a frame adds nothing to its host's history", () => {
  const steps = "own, own dialog, level, level editor, test, test dialog";
  expect(new Set(follow(steps, true))).toEqual(new Set(["replace"]));
});

test("an address that is typed in begins a chain of its own", () => {
  const position = { chain: 1, depth: 1, layers: ["dialog"], isOverOwn: true };
  expect(navigate(position, { type: "arrive", newChain: 2 })).toMatchObject({
    action: "open",
    position: { chain: 2, depth: 0, layers: [] },
  });
});
