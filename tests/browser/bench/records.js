// What large records cost: in real time, on the page as a player has it.

import { median } from "./median.js";
import { noteWhenPlayable } from "./playable.js";

const ROUNDS = 21;

/** In the page: so many set-ups, the game's own among them, each with a full table. */
async function stock(count) {
  const { Game } = await import("./snake.js");
  const game = new Game("seed=1");
  for (let step = 0; step < 300; step++) {
    game.turn(game.suggest());
    game.step();
  }
  const row = (at, replay) => ({ score: 20 + at, at, elapsed: 1000, replay });
  const rows = (length, replay) => Array.from({ length }, (_, at) => row(at, replay));
  const setups = Array.from({ length: count }, (_, number) => ({
    rules: number ? `size=${21 + (number % 30)}&speed=${9 + Math.floor(number / 30)}` : "",
    title: 1,
    played: [{ browser: 1, games: 20 }],
    top: rows(10, game.replay()),
    helped: [],
    recent: rows(20, null),
  }));
  localStorage.clear();
  localStorage["snake.records"] = JSON.stringify({ version: 1, browser: 1, setups, days: [] });
}

/** In the page: the milliseconds of the key press that crashes a game, step by step. */
function timeEnding() {
  const press = () =>
    dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowUp", key: "ArrowUp" }));
  for (;;) {
    const start = performance.now();
    press();
    if (document.body.dataset.phase === "over") return performance.now() - start;
  }
}

export async function records(page, site) {
  await page.addInitScript(noteWhenPlayable);
  async function open() {
    await page.goto("about:blank");
    await page.goto(`${site.url}?speed=manual`);
    await page.waitForSelector('[data-phase="ready"]');
  }
  const times = [];
  for (const count of [10, 1000]) {
    await open();
    await page.evaluate(stock, count);
    // This visit moves the records to a key for each set-up.
    await open();
    const [openings, endings] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      await open();
      openings.push(await page.evaluate(() => playableAt));
      endings.push(await page.evaluate(timeEnding));
    }
    times.push([median(endings), median(openings)]);
  }
  return ["Ending a game", "Opening the page"].map((name, kind) => {
    const [few, many] = times.map((each) => each[kind]);
    const measured = `${(many / few).toFixed(2)} times: ${many.toFixed(1)} against ${few.toFixed(1)} ms`;
    return [`${name}, with 1,000 set-ups against ten`, measured, "1.5 times"];
  });
}

/** In the page: the milliseconds of each autosave, under rules with so many games in the ledger. */
async function timeAutosaves({ games, rounds }) {
  const { Controller } = await import("./snake.js");
  const counted = Array.from({ length: games }, (_, game) => [1e12 + game, 1, game % 50, 0]);
  const lists = { played: [], top: [], helped: [], recent: [] };
  const setups = [{ rules: "", title: 0, ...lists, ledger: { counted, uncounted: [] } }];
  localStorage["snake.setup."] = JSON.stringify({ version: 1, browser: 0, setups, days: [] });
  const controller = new Controller({
    read: (key) => localStorage.getItem(key) ?? undefined,
    write: (key, text) => localStorage.setItem(key, text) ?? true,
    remove: (key) => localStorage.removeItem(key),
    keys: (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix)),
    report() {},
  });
  controller.open("setup", "seed=1", "");
  const game = controller.game();
  return Array.from({ length: rounds }, () => {
    game.turn(game.suggest());
    game.step();
    const start = performance.now();
    controller.run("autosave");
    return performance.now() - start;
  });
}

export async function autosave(page, site) {
  await page.goto(site.url);
  await page.waitForSelector('[data-phase="ready"]');
  const times = await page.evaluate(timeAutosaves, { games: 10_000, rounds: ROUNDS });
  return [["An autosave, after 10,000 games", `${median(times).toFixed(1)} ms`, "a frame"]];
}
