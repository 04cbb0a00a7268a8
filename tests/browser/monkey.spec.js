// MONKEY_ACTIONS and MONKEY_SEED make this a long run, or another one.

import { rmSync } from "node:fs";
import { audit } from "./support/audit.js";
import { installLockstep, lockstepBuild } from "./support/lockstep.js";
import { misfits } from "./support/misfits.js";
import { monkey } from "./support/monkey.js";
import { Player } from "./support/player.js";
import { PUZZLE_DAY } from "./support/puzzles.js";
import { PUZZLE, resize, SIZES } from "./support/screens.js";
import { serve } from "./support/server.js";
import { expect, FROZEN_LINKS, test } from "./support/test.js";
import { touchLaw } from "./support/touch-law.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const WINDOWS = [...SIZES, [454, 320], [568, 270], [360, 640], [640, 360], [900, 760]];
const SETUPS = [
  "./",
  "?size=99",
  "?players=2&size=8",
  "?players=4&size=10",
  "?rival=hard&size=8",
  "?preset=arcade&size=8",
  "?speed=manual&size=6",
  "?goal=2&time=30&apples=10&size=8",
  "./#puzzle",
  "./#puzzle=2026-12-28",
  "./#puzzle=2027-06-01",
];
const CLIFF = "gravity: on\nshape: L\nsolution: RRRR\n.@.*.E\n###X##";
/** A run of so many actions must come upon each of the screens. */
const LONG = 50_000;
const HAS_PAD = SEED % 2 === 1;
const SCREENS = [
  ...["#card", "#card.won", "#prompt.loud", ".notice", "#tally", "#zones div"],
  ...(HAS_PAD ? ["#pad"] : []),
  ...["#scrub", "#standing.verdict", "#autopilot", "#puzzle-buttons", "#clock"],
  ...["#worlds", "#games", "#rules", ".calendar", "#lifetime", ".keys"],
  ...["#map", "#mode-line", "#level-text", ".own-level"],
  ...["#world-map", "#daily-puzzle", "#card .week", "[data-look=cliffs]"],
];

test.use({ acceptDownloads: false });

/** Every figure in the stored records that must never fall. */
async function earnings(player) {
  const setups = await player.records();
  const stored = await player.stored();
  const { days = [] } = JSON.parse(stored["snake.days"] ?? "{}");
  const { puzzles = [] } = JSON.parse(stored["snake.puzzles"] ?? "{}");
  const figures = setups.flatMap(({ rules, top, played, title }) => [
    // A finish ranks above any score, and the smaller the better.
    ...top.map(({ score, finish }, place) => [
      `place ${place} of ${rules}`,
      finish ? 1e9 - finish : score,
    ]),
    [`games of ${rules}`, played.reduce((sum, { games }) => sum + games, 0)],
    [`title of ${rules}`, title],
  ]);
  return new Map([
    ...figures,
    ...days.map(({ day, score }) => [`day ${day}`, score]),
    ...puzzles.map(({ day, stars }) => [`puzzle ${day}`, stars]),
  ]);
}

/** However the monkey left things, the page must lead to a game that can be played. */
async function expectAWayToPlay(player, round) {
  await player.open(`?seed=${round}`);
  // A swipe, since the monkey may have rebound any key.
  const finger = { pointerType: "touch", pointerId: 9, clientX: 100 };
  await player.page.dispatchEvent("#game", "pointerdown", { ...finger, clientY: 200 });
  await player.page.dispatchEvent("#game", "pointermove", { ...finger, clientY: 100 });
  await player.page.dispatchEvent("#game", "pointerup", finger);
  expect(await player.phase()).toBe("running");
}

/** Back passes over the entry of a closed menu, and may then leave the site. */
function staysOnSite() {
  const { depth, layers } = history.state?.position ?? {};
  const earlier = navigation.entries()[navigation.currentEntry.index - 1];
  return Boolean(earlier) && !earlier.url.includes("manifest") && (!depth || layers.length > 0);
}

async function goBack(player) {
  if (await player.page.evaluate(staysOnSite)) {
    await player.page.goBack();
    await player.ready();
  }
}

/** The monkey's two tabs. It uses one at a time. */
async function openTabs(context, url) {
  const tabs = [];
  for (const number of [1, 2]) {
    const tab = await Player.at(await context.newPage(), url, PUZZLE_DAY);
    await tab.page.addInitScript(installLockstep, number);
    await tab.page.addInitScript(
      `Object.assign(window, { misfits: ${misfits}, audit: ${audit}, touchLaw: ${touchLaw} })`,
    );
    tab.page.on("filechooser", () => {});
    if (number === 1)
      await tab.store({ "snake.settings": JSON.stringify({ version: 1, pad: HAS_PAD }) });
    await tab.open();
    tabs.push(tab);
  }
  return tabs;
}

/** Lets the monkey loose. Each round has a window of its own, and ends in a reload, Back or the like. */
async function run(context, url, { actions, round: count, mishaps }) {
  let [tab, idle] = await openTabs(context, url);
  const BETWEEN = [
    () => tab.reload(),
    () => goBack(tab),
    async (round) => {
      await tab.page.evaluate((turn) => {
        dispatchEvent(new Event("blur"));
        lockstep.endTurn(turn);
      }, `${round}`);
      [tab, idle] = [idle, tab];
      await tab.page.evaluate((turn) => lockstep.beginTurn(turn), `${round}`);
    },
    () => goBack(tab),
    () => tab.reload(),
    () => {},
    (round) => expectAWayToPlay(tab, round),
  ];
  const [{ link }] = FROZEN_LINKS;
  const links = [
    ...SETUPS,
    `./#replay=${link}`,
    `./#replay=${link}&against=${link}`,
    `./#level=${await tab.levelCode(PUZZLE)}`,
    `./#level=${await tab.levelCode(CLIFF)}`,
  ];
  const unseen = new Set(SCREENS);
  const trace = [];
  let kept = new Map();
  for (let round = 0; round * count < actions; round++) {
    const seed = SEED * 1_000_003 + round * 7919;
    const plan = { seed, count, links, screens: [...unseen], isStorageShaky: round % 5 === 0 };
    const size = WINDOWS[(SEED + round) % WINDOWS.length];
    const text = round % 4 === 3 ? "200%" : "100%";
    await resize(tab.page, size, text);
    const done = await tab.page.evaluate(monkey, plan);
    const where = [`round ${round}, ${size.join("×")}, ${text}, after`, ...done.trace.slice(-5)];
    expect([done.fault, ...mishaps].join("\n"), where.join("\n")).toBe("");
    trace.push(...done.trace);
    for (const screen of done.seen) unseen.delete(screen);
    await BETWEEN[round % BETWEEN.length](round);
    const now = await earnings(tab);
    expect([...kept].filter(([name, figure]) => !(now.get(name) >= figure))).toEqual([]);
    kept = now;
  }
  return { trace, kept, unseen: [...unseen], stored: await tab.stored() };
}

let site;
test.beforeAll(async () => {
  site = await serve(lockstepBuild());
});
test.afterAll(() => {
  site.stop();
  rmSync(site.folder, { recursive: true });
});

test("a monkey meets no error, and loses no game", async ({ context, mishaps }) => {
  test.setTimeout(120_000 + ACTIONS * 100);
  // Even a short run gets to every size of window.
  const round = Math.min(Math.ceil(ACTIONS / WINDOWS.length), 500);
  const { kept, unseen } = await run(context, site.url, {
    actions: ACTIONS,
    round,
    mishaps,
  });
  expect(unseen, "it has been through a menu to the editor").not.toContain("#map");
  expect(kept.size).toBeGreaterThan(0);
  if (ACTIONS >= LONG) expect(unseen).toEqual([]);
});

test("a seed gives the same run each time", async ({ browser, context, mishaps }) => {
  test.slow();
  const plan = { actions: 400, round: 100, mishaps };
  const first = await run(context, site.url, plan);
  const other = await browser.newContext();
  expect(await run(other, site.url, plan)).toEqual(first);
  await other.close();
});

for (const [tap, fault] of [
  ["tapAControl", /a tap on thumb-pause pressed/],
  ["tapWhatMovesIn", /had just moved in/],
]) {
  test(`without the page's guard, ${tap} breaks the law of touches`, async ({ player, page }) => {
    await page.addInitScript(`window.touchLaw = ${touchLaw}`);
    await page.addInitScript(installLockstep, 1);
    await player.open("?seed=1");
    await player.press("up");
    const found = await page.evaluate(async (tap) => {
      Event.prototype.stopPropagation = Event.prototype.stopImmediatePropagation = () => {};
      const cover = document.createElement("button");
      cover.style.cssText = "position: fixed; inset: 0; z-index: 9; width: 100%; height: 100%";
      if (tap === "tapAControl") addEventListener("pointerup", () => document.body.append(cover));
      const send = (target, Kind, type, details) =>
        target.dispatchEvent(new Kind(type, { bubbles: true, ...details }));
      return touchLaw({ below: () => 1, pick: ([first]) => first, send })[tap]();
    }, tap);
    expect(found).toMatch(fault);
  });
}
