// MONKEY_ACTIONS and MONKEY_SEED make this a long run, or another one.

import { monkey } from "./support/monkey.js";
import { expect, test } from "./support/test.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Between rounds the window is resized, and after every third the page is reloaded. */
const ROUND = 100;
const WINDOWS = [
  [360, 640],
  [640, 360],
  [1280, 720],
  [250, 250],
  [900, 760],
];

test.use({ acceptDownloads: false });

/** Every figure in the stored records that must never fall. */
async function earnings(player) {
  const setups = await player.records();
  const { days = [] } = JSON.parse((await player.stored())["snake.days"] ?? "{}");
  const figures = setups.flatMap(({ rules, top, played, title }) => [
    ...top.map(({ score }, place) => [`place ${place} of ${rules}`, score]),
    [`games of ${rules}`, played.reduce((sum, { games }) => sum + games, 0)],
    [`title of ${rules}`, title],
  ]);
  return new Map([...figures, ...days.map(({ day, score }) => [`day ${day}`, score])]);
}

/** However the monkey left things, the fixed keys and a swipe must lead to a game in play. */
async function expectAWayToPlay(player) {
  const phase = await player.page.evaluate(() => {
    document.querySelector("dialog")?.close();
    const board = document.getElementById("game");
    const send = (event) => board.dispatchEvent(event);
    send(new KeyboardEvent("keydown", { code: "Enter", bubbles: true }));
    const finger = { pointerType: "touch", bubbles: true };
    // Twice, since the first may end an arcade game, which readies the next.
    for (let swipe = 0; swipe < 2; swipe++) {
      send(new PointerEvent("pointerdown", finger));
      send(new PointerEvent("pointermove", { ...finger, clientX: 50 }));
      if (document.body.dataset.phase !== "ready") break;
    }
    return document.body.dataset.phase;
  });
  expect(["running", "over"]).toContain(phase);
}

test("a monkey meets no error and no stuck screen, and loses no record", async ({
  player,
  page,
  mishaps,
}) => {
  test.setTimeout(ACTIONS * 200);
  page.on("filechooser", () => {});
  await player.open();
  let kept = new Map();
  for (let round = 0; round * ROUND < ACTIONS; round++) {
    const seed = SEED * 1_000_003 + round * 7919;
    expect(await page.evaluate(monkey, { seed, count: ROUND }), `round ${round}`).toBeNull();
    expect(mishaps, `round ${round}`).toEqual([]);
    const [width, height] = WINDOWS[round % WINDOWS.length];
    await page.setViewportSize({ width, height });
    if (round % 3 === 2) {
      await player.reload();
    } else {
      await expectAWayToPlay(player);
    }
    const now = await earnings(player);
    expect([...kept].filter(([name, figure]) => !(now.get(name) >= figure))).toEqual([]);
    kept = now;
  }
  expect(kept.size).toBeGreaterThan(0);
});
