// MONKEY_ACTIONS and MONKEY_SEED make this a long run, or another one.

import { audit } from "./support/audit.js";
import { misfits } from "./support/misfits.js";
import { monkey } from "./support/monkey.js";
import { PUZZLE, resize, SIZES } from "./support/screens.js";
import { expect, FROZEN_LINKS, test } from "./support/test.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Between rounds the window is resized, and the monkey reloads, goes Back or changes tabs. */
const ROUND = 250;
const WINDOWS = [...SIZES, [360, 640], [640, 360], [900, 760]];
const SETUPS = [
  "./",
  "?size=99",
  "?players=2&size=8",
  "?players=4&size=10",
  "?rival=hard&size=8",
  "?preset=arcade&size=8",
  "?speed=manual&size=6",
  "?goal=2&time=30&apples=10&size=8",
];
/** A run of so many actions must come upon each of the screens. */
const LONG = 10_000;
const SCREENS = [
  ...["#card", "#card.won", "#prompt.loud", ".notice", "#scores.crowd", "#zones div", "#pad"],
  ...["#scrub", "#standing.verdict", "#autopilot", "#puzzle", "#clock"],
  ...[".thumbnails", "#games", "#rules", ".calendar", "#lifetime", ".keys"],
  ...["#map", "#mode-line", "#level-text", ".sheet"],
];

test.use({ acceptDownloads: false });

/** Every figure in the stored records that must never fall. */
async function earnings(player) {
  const setups = await player.records();
  const { days = [] } = JSON.parse((await player.stored())["snake.days"] ?? "{}");
  const figures = setups.flatMap(({ rules, top, played, title }) => [
    // A finish ranks above any score, and the smaller the better.
    ...top.map(({ score, finish }, place) => [
      `place ${place} of ${rules}`,
      finish ? 1e9 - finish : score,
    ]),
    [`games of ${rules}`, played.reduce((sum, { games }) => sum + games, 0)],
    [`title of ${rules}`, title],
  ]);
  return new Map([...figures, ...days.map(({ day, score }) => [`day ${day}`, score])]);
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

async function goBack(player) {
  if (await player.page.evaluate(() => navigation.canGoBack)) {
    await player.page.goBack();
    await player.ready();
  }
}

test("a monkey meets no error, and loses no game", async ({
  player,
  otherTab,
  context,
  mishaps,
}) => {
  test.setTimeout(ACTIONS * 300);
  await context.addInitScript(`window.misfits = ${misfits}; window.audit = ${audit};`);
  let [tab, idle] = [player, otherTab];
  for (const { page } of [tab, idle]) page.on("filechooser", () => {});
  await Promise.all([tab.open(), idle.open()]);
  const BETWEEN = [
    () => tab.reload(),
    () => goBack(tab),
    async () => {
      await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
      [tab, idle] = [idle, tab];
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
  ];
  const unseen = new Set(SCREENS);
  let kept = new Map();
  for (let round = 0; round * ROUND < ACTIONS; round++) {
    const plan = {
      seed: SEED * 1_000_003 + round * 7919,
      count: ROUND,
      links,
      screens: [...unseen],
      isStorageShaky: round % 5 === 0,
    };
    const [size, text] = [
      WINDOWS[(SEED + round) % WINDOWS.length],
      round % 4 === 3 ? "200%" : "100%",
    ];
    await resize(tab.page, size, text);
    const { fault, seen } = await tab.page.evaluate(monkey, plan);
    expect([fault, ...mishaps].join("\n"), `round ${round}, ${size.join("×")}, ${text}`).toBe("");
    for (const screen of seen) unseen.delete(screen);
    await BETWEEN[round % BETWEEN.length](round);
    const now = await earnings(tab);
    expect([...kept].filter(([name, figure]) => !(now.get(name) >= figure))).toEqual([]);
    kept = now;
  }
  expect(Object.keys(await tab.stored()).join(), "it has drawn").toContain("snake.level.");
  expect(kept.size).toBeGreaterThan(0);
  if (ACTIONS >= LONG) expect([...unseen]).toEqual([]);
});
