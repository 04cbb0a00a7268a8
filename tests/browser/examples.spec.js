// Everything in examples/ runs, and prints what it says that it does.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Game } from "./support/module.js";
import { run, TIME_TO_BUILD } from "./support/programs.js";
import { ROOT, serve } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.describe.configure({ timeout: TIME_TO_BUILD });

const PUZZLE = "www/levels/2-cellar/01-hold-the-door.txt";
/** Each with arguments that make it brief, and something that it must then print. */
const BRIEF_RUNS = {
  bot: ["size=8", /^score [1-9].*\n.*#replay=\w/],
  level: [PUZZLE, /par (\d+), shortest \1:/],
  autopilot_bench: ["1 size=6", /size=6.*\| 1 \| 0 \|/],
  daily_bench: ["1 size=8", /`size=8` \| \d+ \|/],
  levels_bench: [`1 ${PUZZLE}`, /Hold the door/],
  puzzles_bench: ["1", /7 pars proved/],
  rivals_bench: ["1 size=8 medium easy", /medium.*easy/],
};

const cargo = (example, args) => run(`cargo run --quiet --example ${example} -- ${args}`);

test("no example is left out here", () => {
  const folder = join(ROOT, "examples");
  const programs = readdirSync(folder).filter((name) => !existsSync(join(folder, name, "mod.rs")));
  const names = programs.map((name) => name.replace(/\.rs$/, ""));
  const others = ["common", "duel", "duel.mjs", "page.html", "portals.mjs", "puzzles"];
  const expected = [...Object.keys(BRIEF_RUNS), ...others];
  expect(names.sort()).toEqual(expected.sort());
});

for (const [example, [args, output]] of Object.entries(BRIEF_RUNS)) {
  test(`${example} runs`, () => {
    expect(cargo(example, args)).toMatch(output);
  });
}

test("the generator makes the pack's first days again", () => {
  const folder = test.info().outputPath("puzzles");
  expect(cargo("puzzles", `1 "${folder}"`)).toContain("7 of 7 days");
  const firstDays = (from) => readFileSync(join(from, "2026-12.txt"), "utf8");
  expect(firstDays(folder)).toBe(firstDays(join(ROOT, "www/puzzles")));
});

test("the duel goes the same in both languages, and each link is to a loss", () => {
  for (const args of ["6 medium size=10", '3 easy "size=10&players=3&edges=wrap&speed=manual"']) {
    const output = run(`node examples/duel.mjs ${args}`);
    expect(cargo("duel", args)).toBe(output);
    const winners = output.match(/http\S+/g).map((link) => Game.fromReplay(link).state().winner);
    expect(output).toContain(`lost ${winners.length} `);
    expect(winners.filter((winner) => !winner)).toEqual([]);
  }
  expect(() => run("node examples/duel.mjs many")).toThrow(/GAMES/);
  expect(() => cargo("duel", "1 fierce")).toThrow(/RIVAL/);
});

test("the bot that knows portals reaches its goal", () => {
  expect(run("node examples/portals.mjs")).toMatch(/^won/);
});

test("the page draws a game that its bot steers", async ({ page }) => {
  const site = await serve(ROOT);
  const picture = () => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());
  await page.clock.install();
  await page.goto(`${site.url}examples/page.html`);
  await expect(page.getByRole("status")).toContainText("playing");
  const first = await picture();
  await page.clock.runFor(6000);
  // Left to itself, the snake would have hit the wall with one apple at most.
  await expect(page.getByRole("status")).toContainText(/Score ([2-9]|\d\d)/);
  expect(await picture()).not.toBe(first);
  site.stop();
});
