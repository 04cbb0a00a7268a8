import { Player } from "../support/player.js";

/** In the page: 1,000 restarts, and an hour of games steered by key. */
function wear() {
  const press = (code) => dispatchEvent(new KeyboardEvent("keydown", { code }));
  const codes = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };
  for (let restart = 0; restart < 1000; restart++) {
    press("ArrowUp");
    probe.run(50);
    press("KeyR");
  }
  for (let game = 0; game < 30; game++) {
    for (let step = 0; step < 2 * 60 * 8; step++) {
      press(codes[probe.game.suggest()]);
      probe.run(125, 16);
    }
    press("KeyR");
  }
}

async function samplesOf(page, site, keepsRecords) {
  const player = await Player.at(page, site.url);
  await player.open("?seed=1");
  const session = await page.context().newCDPSession(page);
  const samples = [];
  // The first round fills the records' lists and the compiler's caches.
  for (let round = 0; round < 5; round++) {
    if (!keepsRecords) await page.evaluate(() => localStorage.clear());
    await page.evaluate(wear);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const wasm = await page.evaluate(async () => {
      const { default: load } = await import("./snake.js");
      return (await load()).memory.buffer.byteLength;
    });
    samples.push({ wasm, script: usedSize });
  }
  return samples;
}

/** The ledger grows with every game, so a leak shows only where the records are cleared. */
export async function memory(page, site) {
  const other = await page.context().browser().newPage({ serviceWorkers: "block", locale: "en" });
  const [kept, cleared] = await Promise.all([
    samplesOf(page, site, true),
    samplesOf(other, site, false),
  ]);
  await other.close();
  const row = (name, samples, kind) => [
    `${name}, after each of five rounds of 1,000 restarts and an hour's play`,
    `${samples.map((sample) => Math.round(sample[kind] / 1000)).join(", ")} KB`,
    "no growth",
  ];
  return [
    row("Wasm memory with the records kept", kept, "wasm"),
    row("Wasm memory with the records cleared", cleared, "wasm"),
    row("JavaScript heap with the records kept", kept, "script"),
    row("JavaScript heap with the records cleared", cleared, "script"),
  ];
}
