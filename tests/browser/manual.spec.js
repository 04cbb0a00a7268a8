// Each fenced block of the README and of docs/ is taken from its page, and tried.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { linkOf } from "./support/links.js";
import { createController, Game } from "./support/module.js";
import { Player } from "./support/player.js";
import { run, TIME_TO_BUILD } from "./support/programs.js";
import { ROOT } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.describe.configure({ timeout: TIME_TO_BUILD });

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`),
].filter((path) => path.endsWith(".md"));

/** It throws unless the code, the scripts or the tests have the pattern. */
const findInSource = (pattern) =>
  run(`grep -rE --exclude-dir=node_modules '${pattern}' src scripts tests`);

/**
 * The examples are run. The rest serve for ever, measure for minutes or are this very suite, so only
 * their names are checked.
 */
function tryCommand(line) {
  const command = line.replace(/\s+#.*/, "");
  if (/^(node examples|cargo run --example)/.test(command)) {
    expect(run(command)).not.toBe("");
    return;
  }
  const [, variables, program, args] = command.match(/^((?:\w+=\S+ )*)(\S+) ?(.*)/);
  for (const name of variables.match(/\w+(?==)/g) ?? []) findInSource(name);
  if (program === "cargo") {
    const [, filter] = args.match(/^test --lib (?:\w+::)*(\w+)/);
    findInSource(`(fn|mod) ${filter}`);
  } else {
    run(`test -x ${program} && bash -n ${program}`);
    for (const spec of args.match(/\S+\.spec/g) ?? []) read(`tests/browser/${spec}.js`);
  }
}

function drawMaze(maze) {
  const walls = new Set(new Game(`size=14&maze=${maze}`).state().walls.map(String));
  const blocks = [0, 2, 4, 6, 8, 10, 12];
  return blocks.map((y) => blocks.map((x) => (walls.has(`${x},${y}`) ? "#" : ".")).join(""));
}

/** How to try a block, by what its language and its text look like. */
const TRIALS = [
  [/^js\n/, (code) => expect(run("node --input-type=module", code)).toMatch(/^won/)],
  [/^sh\n/, (code) => code.trim().split("\n").forEach(tryCommand)],
  // `cargo test` runs those of the pages that the crate takes in.
  [/^rust\n/, (_, page) => expect(read("src/lib.rs")).toContain(`include_str!("../${page}")`)],
  [
    /^json\n.*"phase"/s,
    (code, page) => {
      const [, rules] = read(page).match(/`new Game\("(.*?)"\)\.state\(\)`/);
      expect(new Game(rules).state()).toMatchObject(JSON.parse(code));
    },
  ],
  [
    /^json\n.*"setups"/s,
    (code) => {
      const keeper = createController().keeper();
      keeper.import(code);
      const { setups, days } = JSON.parse(code);
      expect(JSON.parse(keeper.export())).toMatchObject({ setups, days });
    },
  ],
  [
    /^json\n.*"snake.result"/s,
    (code) => {
      const { type: _, replay, rules, time, ...result } = JSON.parse(code);
      const game = Game.fromReplay(replay);
      expect(game.status()).toMatchObject({ ...result, elapsed: time });
      expect(game.identity().setup).toBe(rules);
    },
  ],
  // The reader refuses a solution that does not win.
  [/^text\n.*solution:/s, (code) => expect(Game.fromLevel(code).status().puzzle).toBe(true)],
  [
    /^text\n.*→/s,
    (code) => {
      const [numbers, link] = code.split("\n")[0].split("→");
      expect(linkOf(...numbers.match(/\d+/g).map(Number))).toBe(link.trim());
      expect(Game.fromReplay(link).state().steps).toBe(4);
    },
  ],
  [
    /^text\npillars/,
    (code) => {
      const [mazes, ...rows] = code
        .trim()
        .split("\n")
        .map((row) => row.split(/ +/));
      expect(mazes.map((_, column) => rows.map((row) => row[column]))).toEqual(mazes.map(drawMaze));
    },
  ],
];

const isFrame = (language, code) => language === "html" && code.startsWith("<iframe");

for (const path of PAGES) {
  const text = read(path);
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(\w*)\n(.*?)^```$/gms)) {
    const name = `the block at ${path}:${text.slice(0, index).split("\n").length} holds`;
    if (isFrame(language, code)) {
      test(name, async ({ page, site }) => {
        const body = code.replace('src="snake/', 'src="./');
        await page.route("**/host", (route) => route.fulfill({ contentType: "text/html", body }));
        await Player.at(page, site.url);
        await page.goto(`${site.url}host`);
        await expect(page.frameLocator("iframe").locator('[data-phase="ready"]')).toBeVisible();
      });
    } else {
      test(name, () => {
        const [, trial] = TRIALS.find(([pattern]) => pattern.test(`${language}\n${code}`)) ?? [];
        expect(trial, "a new kind of block needs a trial").toBeDefined();
        trial(code, path);
      });
    }
  }
}

test("every link from a page leads to a file, and to a heading of it", () => {
  const anchorsOf = (text) =>
    (text.match(/(?<=^#+ ).*/gm) ?? []).map((heading) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap((path) =>
    [...read(path).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(path), file) : path;
        return (
          !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(read(target)).includes(anchor))
        );
      })
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});
