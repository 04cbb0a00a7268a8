// snake.d.ts is written by hand, so real objects are written out as TypeScript and put through tsc.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import * as core from "./support/module.js";
import { DIST, ROOT } from "./support/server.js";

const { autoplay, createController, describeRules, Editor, Game, Internal, levelText, Solver } =
  core;
const TSC = join(ROOT, "tests/browser/node_modules/typescript/bin/tsc");

function complaints(lines) {
  const file = test.info().outputPath("samples.ts");
  const imports = `import * as snake from ${JSON.stringify(join(DIST, "snake.js"))};`;
  writeFileSync(file, [imports, ...lines].join("\n"));
  const options = ["--ignoreConfig", "--noEmit", "--strict", "--lib", "esnext,dom"];
  const { stdout, stderr } = spawnSync(process.execPath, [TSC, ...options, file]);
  return `${stdout}${stderr}`;
}

/** A literal may have no field that its type lacks, and lack none. */
const is = (type, value) => `(${JSON.stringify(value)}) satisfies ${type};`;
/** One that has been through a variable may have more. */
const hasAllOf = (type, value) => `{ const it = ${JSON.stringify(value)}; it satisfies ${type}; }`;

const ofGame = (call, value) => is(`ReturnType<snake.Game["${call}"]>`, value);
const typeOfInternal = (call) => `ReturnType<typeof snake.Internal.${call}>`;
const typeOfKeeper = (call) => `ReturnType<snake.Keeper["${call}"]>`;
const ofInternal = (call, ...args) => is(typeOfInternal(call), Internal[call](...args));

/** Which fields an object has, and which of them are set. */
function shapeOf(value) {
  if (Array.isArray(value)) return `[${[...new Set(value.map(shapeOf))].sort()}]`;
  if (value === null || typeof value !== "object") return value === null ? "null" : typeof value;
  return `{${Object.entries(value).map(([name, field]) => `${name}:${shapeOf(field)}`)}}`;
}

const wordsOf = (key) => Internal.vocabulary().keys.find(({ name }) => name === key).words;

function played(game, steps = 150) {
  Array.from(autoplay(game, steps));
  return game;
}

test("every shape of object that a game gives is as declared", () => {
  const games = [
    ...wordsOf("modes").map((mode) => new Game(`size=10&seed=1&modes=${mode}`)),
    new Game("size=8&seed=1&players=4&rival=easy&goal=5"),
    new Game(createController().keeper().daily().setup),
    played(new Game("size=8&seed=1&goal=3")).race(),
    Game.fromLevel(levelText("4-temple/10-the-pyramid")),
    Game.fromLevel("@..*.E"),
  ];
  const samples = new Map();
  for (const game of games) {
    for (const _ of autoplay(game, 150)) {
      for (const call of ["state", "status", "survey", "identity"]) {
        const value = game[call]();
        samples.set(shapeOf(value), [call, value]);
      }
    }
  }
  const shapes = [...samples.keys()].join();
  for (const field of ["otherEnd:[", "closing:{", "pace:{", "plate:[", "race:{", "placed:"]) {
    expect(shapes).toContain(field);
  }
  expect(complaints([...samples.values()].map((sample) => ofGame(...sample)))).toBe("");
});

test("so is what the other calls give, and each list of names", () => {
  const controller = createController();
  const keeper = controller.keeper();
  const ofKeeper = (call, ...args) => is(typeOfKeeper(call), keeper[call](...args));
  const ofController = (call) => is(`ReturnType<snake.Controller["${call}"]>`, controller[call]());
  for (const [request, ending] of [
    ["setup", "pause"],
    ["day", "restart"],
  ]) {
    controller.open(request, "seed=1", "");
    played(controller.game(), 40);
    controller.run(ending);
    controller.report();
  }
  const text = levelText("2-cellar/01-hold-the-door");
  const [level, unfinished] = [Game.fromLevel(text), played(new Game("seed=1"), 40)];
  const editor = Editor.open(keeper, keeper.addDraft(text));
  const { outcomes, causes, foods, pieces, keys } = Internal.vocabulary();
  const areAll = (type, names) =>
    is(`Record<${type}, 0>`, Object.fromEntries(names.map((name) => [name, 0])));
  const lines = [
    is("ReturnType<typeof snake.describeRules>", describeRules("seed=3")),
    ...["report", "load", "saveToOffer"].map(ofController),
    ofInternal("describeLevel", unfinished),
    ofInternal("describeLevel", level),
    is("snake.Internal.EditorStatus", editor.status()),
    ofInternal("describeDraft", "@@@@@E"),
    is("snake.Internal.Search", new Solver(level, false).search(1e6)),
    ofInternal("worth", "modes=big"),
    ofInternal("splits", unfinished.replay()),
    ofKeeper("import", keeper.export()),
    ...["saves", "medals", "daily"].map((call) => ofKeeper(call)),
    ...["vocabulary", "themes", "snakeColours", "brushes"].map((call) => ofInternal(call)),
    hasAllOf(typeOfKeeper("levels"), keeper.levels()),
    is(`${typeOfKeeper("records")}[0]`, keeper.records()[0]),
    hasAllOf(`${typeOfKeeper("records")}[1]`, keeper.records()[1]),
    areAll("snake.Outcome", outcomes),
    areAll("snake.Cause", causes),
    areAll('snake.Food["kind"]', foods),
    areAll('snake.Piece["kind"]', pieces),
    areAll("snake.Mode", wordsOf("modes")),
    ...keys
      .filter(({ many }) => !many)
      .map(({ name, words }) => is(`snake.Rules["${name}"][]`, words)),
  ];
  expect(complaints(lines)).toBe("");
});

test("a field too many or too few would be noticed", () => {
  const { steps, ...state } = new Game().state();
  expect(complaints([ofGame("state", state)])).toContain("'steps' is missing");
  expect(complaints([ofGame("state", { ...state, steps, seed: 1 })])).toContain("seed");
});

test("no call takes or gives `any`", () => {
  const declared = readFileSync(join(DIST, "snake.d.ts"), "utf8");
  // What follows is wasm-bindgen's own list of the raw exports.
  const [ours] = declared.split("export type InitInput");
  expect(ours).toContain("isSafe(direction: Direction");
  expect(ours.replace(/\/\*\*.*?\*\//gs, "")).not.toMatch(/\bany\b/);
});
