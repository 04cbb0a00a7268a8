// Every screen, card, notice and dialog, for the checks that all of them must pass.

import { Drawer } from "./drawer.js";
import { PUZZLE_DAY, solve } from "./puzzles.js";
import { FROZEN_LINKS, frozen } from "./test.js";

export const SIZES = [
  [320, 454],
  [375, 553],
  [480, 320],
  [568, 260],
  [568, 320],
  [640, 280],
  [962, 601],
  [1280, 720],
];

/** Its name and hint are as long as they may be, with nowhere to break. */
export const PUZZLE = `name: ${"Щ".repeat(40)}
hint: ${"Ж".repeat(120)}
speed: manual
solution: RRD
@..#
..E.
#.##
#.##`;

const LINK = FROZEN_LINKS[0].link;

async function withClock(player) {
  const settings = JSON.parse((await player.stored())["snake.settings"] ?? '{"version":1}');
  return JSON.stringify({ ...settings, clock: true });
}

async function openCopy(player) {
  await player.menu("levels");
  await player.page.locator("#copy").click();
}

const cardButton = (player, place) => player.card.getByRole("button").nth(place).click();

/** Each stop leads on from the one before. None needs any one language. */
const STOPS = {
  "a notice": (player) => player.open("?size=99"),
  ready: (player) => player.open("?seed=1"),
  async running(player) {
    await player.press("up");
    await player.steps(2);
  },
  async paused(player) {
    if ((await player.phase()) === "running") await player.press("p");
  },
  ...Object.fromEntries(
    ["levels", "game", "daily", "records", "settings"].map((menu) => [
      `the ${menu} menu`,
      async (player) => {
        await player.menu(menu);
        await player.dialog.evaluate((dialog) =>
          dialog.querySelector("details")?.toggleAttribute("open", true),
        );
      },
    ]),
  ),
  async "the fullest map"(player) {
    await player.menu("levels");
    await player.page.locator("#world-cliffs").click();
  },
  async "the snakes to wear"(player) {
    await player.menu("levels");
    await player.page.locator("#next-outfit").click();
  },
  async "the rules form"(player) {
    await player.rulesForm();
    await player.dialog.locator("details").evaluate((more) => more.toggleAttribute("open", true));
  },
  async over(player) {
    await cardButton(player, 0);
    await player.eat(1);
    await player.crash();
  },
  async "a link to copy"(player) {
    await cardButton(player, 2);
    await player.dialog.waitFor();
  },
  async "a surprise"(player) {
    await player.open();
    await player.page.evaluate(() => Object.assign(Math, { random: () => 0.99 }));
    await player.menu("game");
    await player.page.locator("[data-game=surprise]").click();
  },
  "two modes, explained": async (player) => {
    await player.open("?modes=ramp,arrows&seed=1");
    await player.prompt.locator(".aside").first().waitFor({ state: "attached" });
  },
  "two players": (player) =>
    player.open("?players=2&modes=big,pace,blocks,drift&maze=court&edges=wrap&seed=1"),
  async "four players, one of them ready"(player) {
    await player.open("?players=4&seed=1");
    await player.press("i");
  },
  "the count": (player) => player.press("w", "up", "Numpad8", "w"),
  async "the end of a round"(player) {
    await player.countDown();
    await player.crash();
  },
  async "the winner of a match"(player) {
    await player.open("?players=2&size=8&seed=1");
    for (let round = 0; round < 3; round++) {
      await player.press("Enter");
      await player.setOff(2, "w");
      await player.crash();
    }
  },
  async "a wait for a move"(player) {
    await player.open("?players=4&speed=manual&seed=1");
    await player.setOff(4, "w");
  },
  "the autopilot": (player) => player.press("o"),
  async "a pause with food everywhere"(player) {
    await player.open("?apples=10&size=12&seed=1");
    await player.press("up", "p");
  },
  async "a challenge, and a saved game's offer"(player) {
    await player.store({ "snake.save.1-1": frozen("save.json") });
    await player.open(`#replay=${LINK}`);
  },
  "a replay": (player) => cardButton(player, 1),
  async "the end of a race"(player) {
    await player.page.locator("#race").click();
    await player.press("up");
    await player.crash();
  },
  async "the end of a reply, side by side"(player) {
    await player.open(`#replay=${await player.replay()}&against=${LINK}`);
    await player.page.locator("#scrub").press("End");
  },
  async "a goal and a time limit, with splits"(player) {
    await player.store({ "snake.settings": await withClock(player) });
    await player.open("?goal=25&time=120&seed=1");
  },
  async "a puzzle"(player) {
    await player.open(`#level=${await player.levelCode(PUZZLE)}`);
  },
  "a puzzle's hint": (player) => player.press("right", "down", "down", "down", "h"),
  "a puzzle that is solved": (player) => player.press("z", "z", "z", "right", "down"),
  async "my levels"(player) {
    await player.import(frozen("export-levels.json"));
    await player.wait(1000, 1);
    await new Drawer(player).openMine();
    await player.dialog.locator("summary").click();
  },
  async "the editor, with a fault"(player) {
    await openCopy(player);
    await new Drawer(player).drag("door", [1, 0]);
  },
  async "the editor's rules"(player) {
    await openCopy(player);
    await player.page.locator("#edit-rules").click();
    await player.dialog.locator("summary").click();
  },
  "the editor's text": (player) => player.page.locator("#edit-text").click(),
  "a test of a draft": (player) => new Drawer(player).test(),
  async "the daily menu, with its puzzles"(player) {
    await player.open("?seed=1");
    await player.page.evaluate((now) => void Object.assign(Date, { now: () => now }), PUZZLE_DAY);
    await player.menu("daily");
    await player.dialog.locator("#daily-puzzle summary").click();
  },
  async "today's puzzle"(player) {
    await player.menu("daily");
    await player.dialog.locator(".primary").click();
    await player.page.locator("#setup[data-difficulty*=●]").waitFor({ state: "attached" });
  },
  "today's puzzle, solved": (player) => solve(player, "2026-12-31"),
};

/** Calls `check` with the name of each screen while it is on show. */
export async function tourScreens(player, check) {
  await player.page.addInitScript(() => delete Navigator.prototype.clipboard);
  await player.store({ "snake.records": frozen("export.json") });
  for (const [name, arrive] of Object.entries(STOPS)) {
    await arrive(player);
    await check(name);
    if (await player.dialog.count()) {
      await player.press("Escape");
      await player.wait(1000, 1);
    }
  }
}

/** Sets the window's size and the size of text, and waits for the page to see it. */
export async function resize(page, [width, height], text = "100%") {
  if (page.viewportSize().width !== width || page.viewportSize().height !== height) {
    await page.setViewportSize({ width, height });
  }
  await page.evaluate((text) => {
    document.documentElement.style.fontSize = text;
    return probe.resized();
  }, text);
}
