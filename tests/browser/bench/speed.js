// Figures in real time.

import { median } from "./median.js";

async function openPage(page, site, address = "") {
  // Isolation gives the page a clock of 5 µs, where it has 100 µs otherwise.
  await page.route(site.url, async (route) => {
    const response = await route.fetch();
    const headers = {
      ...response.headers(),
      "cross-origin-opener-policy": "same-origin",
      "cross-origin-embedder-policy": "require-corp",
    };
    await route.fulfill({ response, headers });
  });
  await page.goto(site.url + address);
  await page.waitForSelector('[data-phase="ready"]');
}

/** In the page: the autopilot plays until so much of the board is snake. */
async function fillBoard({ size, share }) {
  const { Game } = await import("./snake.js");
  const game = new Game(`size=${size}&seed=1&speed=50`);
  game.setAutopilot(true);
  while (game.status().score + 3 < share * size * size) {
    for (let step = 0; step < size; step++) game.step();
  }
  return game.replay();
}

/** In the page: times each real frame of a replay's last steps, with a step in every one. */
async function timeFrames({ link, count }) {
  const { Game } = await import("./snake.js");
  const game = Game.watch(link);
  while (!game.load());
  const context = document.getElementById("game").getContext("2d");
  const timings = {};
  for (const theme of ["classic", "neon", "pocket", "arcade", "go", "contrast"]) {
    game.seek(game.status().length - count);
    game.setLook(theme, false, false);
    game.resume();
    game.advance(10);
    game.draw(context);
    const times = [];
    while (times.length < count - 1) {
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      game.advance(20);
      game.draw(context);
      times.push(performance.now() - start);
    }
    timings[theme] = times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)];
  }
  return timings;
}

export async function frames(page, site) {
  await openPage(page, site);
  const rows = [];
  for (const [size, bar] of [
    [20, "1 ms"],
    [50, "1 ms"],
  ]) {
    const link = await page.evaluate(fillBoard, { size, share: 0.97 });
    const timings = await page.evaluate(timeFrames, { link, count: 400 });
    const [theme, worst] = Object.entries(timings).sort(([, a], [, b]) => b - a)[0];
    const measured = `${timings.classic.toFixed(2)} ms; slowest theme ${worst.toFixed(2)} ms (${theme})`;
    rows.push([`Step and draw, 99th percentile, nearly full ${size}×${size}`, measured, bar]);
  }
  return rows;
}

const BARE_PAGE = `<canvas width="400" height="400"></canvas><script>
  const context = document.querySelector("canvas").getContext("2d");
  requestAnimationFrame(function frame(now) {
    context.clearRect(0, 0, 400, 400);
    context.fillRect((now / 6) % 380, 200, 20, 20);
    requestAnimationFrame(frame);
  });
</script>`;

export async function mainThread(page, site) {
  const session = await page.context().newCDPSession(page);
  const busySeconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "TaskDuration").value;
  };
  async function busyShare() {
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    await page.waitForTimeout(1000);
    const before = await busySeconds();
    await page.waitForTimeout(6000);
    const share = ((await busySeconds()) - before) / 6;
    await session.send("Performance.disable");
    return share;
  }

  await page.route("**/bare", (route) =>
    route.fulfill({ contentType: "text/html", body: BARE_PAGE }),
  );
  const [bare, game] = [[], []];
  for (let round = 0; round < 5; round++) {
    await page.goto(`${site.url}bare`);
    await page.evaluate(() => localStorage.clear());
    bare.push(await busyShare());
    await openPage(page, site, "?edges=wrap&seed=1");
    await page.keyboard.press("ArrowRight");
    game.push(await busyShare());
  }
  const [ours, theirs] = [median(game), median(bare)];
  const each = [ours, theirs].map((share) => (1000 * share).toFixed(1));
  const measured = `${(ours / theirs).toFixed(2)} times: ${each.join(" against ")} ms a second`;
  return [["Main-thread time in play, against a bare canvas loop", measured, "1.37 times"]];
}

/** In the page: milliseconds to replay a whole classic game, and games of two set lengths. */
async function timeReplays() {
  const { Game } = await import("./snake.js");
  const links = {};
  const won = new Game("seed=1");
  won.setAutopilot(true);
  while (won.status().phase !== "over") won.step();
  links.won = won.replay();
  // No game that eats lasts a million steps, so these circle a square.
  const circling = new Game("seed=1");
  for (let step = 1; step <= 1_000_000; step++) {
    if (step % 4 === 1) circling.turn(["down", "left", "up", "right"][(step >> 2) % 4]);
    circling.step();
    if (step === 100_000) links.short = circling.replay();
  }
  links.long = circling.replay();

  const time = (link) => {
    const start = performance.now();
    const game = Game.fromReplay(link);
    const result = { ms: performance.now() - start, steps: game.status().steps };
    game.free();
    return result;
  };
  // Taking turns spreads each over several seconds, so that one busy moment decides none.
  const rounds = Array.from({ length: 31 }, () => [links.long, links.short, links.won].map(time));
  const middle = (kind) => rounds.map((round) => round[kind]).sort((a, b) => a.ms - b.ms)[15];
  return { long: middle(0), short: middle(1), won: middle(2) };
}

export async function replay(page, site) {
  await openPage(page, site);
  const { won, short, long } = await page.evaluate(timeReplays);
  const rate = ({ steps, ms }) => `${(steps / ms / 1000).toFixed(1)} million steps a second`;
  return [
    ["Replaying a classic game to a full board", rate(won), "5 million"],
    ["Replaying a classic game of a million steps", rate(long), "5 million"],
    ["Time for ten times the steps", `${(long.ms / short.ms).toFixed(1)} times`, "about 10"],
  ];
}
