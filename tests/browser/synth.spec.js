import { join } from "node:path";
import { ROOT } from "./support/server.js";
import { expect, test } from "./support/test.js";

/** Runs in the page. Renders at full volume, and measures what comes out. */
async function installStudio() {
  const RATE = 24_000;
  const [effects, tunes] = await Promise.all([import("/effects.js"), import("/tunes.js")]);

  /** The strength of one frequency over a stretch of samples. */
  function strength(samples, hz) {
    const factor = 2 * Math.cos((2 * Math.PI * hz) / RATE);
    let [last, before] = [0, 0];
    for (const sample of samples) [last, before] = [sample + factor * last - before, last];
    return last ** 2 + before ** 2 - factor * last * before;
  }

  /** Each octave's share of the energy, from 47 Hz up, in each of ten windows. */
  function spectrogram(samples, windowLength) {
    const energies = Array.from({ length: 80 }, (_, cell) => {
      const from = Math.floor(cell / 8) * windowLength;
      const slice = samples.subarray(from, from + windowLength);
      let energy = 0;
      for (let hz = 47 << (cell % 8); hz < 94 << (cell % 8); hz += 20)
        energy += strength(slice, hz);
      return energy;
    });
    const total = energies.reduce((sum, energy) => sum + energy);
    return energies.map((energy) => energy / total);
  }

  function measure(buffer, windowSeconds) {
    const samples = buffer.getChannelData(0);
    const peakOf = (part) => part.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
    return {
      peak: peakOf(samples),
      lastPeak: peakOf(samples.subarray(-RATE / 20)),
      rms: Math.sqrt(samples.reduce((sum, sample) => sum + sample ** 2, 0) / samples.length),
      spectrogram: spectrogram(samples, windowSeconds * RATE),
    };
  }

  function renderEffect(name, streak) {
    const context = new OfflineAudioContext(1, 2.2 * RATE, RATE);
    effects.playEffect(context.destination, name, streak);
    return context.startRendering();
  }

  /** A bar at a time, as in play. Nodes that wait for their turn are slow to render. */
  function renderTune(tune) {
    const barSeconds = tune.step * tune.steps;
    const context = new OfflineAudioContext(1, Math.round(16 * barSeconds * RATE), RATE);
    for (let bar = 0; bar < 16; bar++) {
      context.suspend(bar * barSeconds).then(() => {
        tunes.playBar(context.destination, tune, bar, bar * barSeconds + 0.01);
        context.resume();
      });
    }
    return context.startRendering();
  }

  const measureAll = (table, render) =>
    Promise.all(Object.keys(table).map(async (name) => ({ name, ...(await render(name)) })));

  window.studio = {
    effects: () =>
      measureAll(effects.EFFECTS, async (name) => measure(await renderEffect(name), 0.05)),
    tunes: () =>
      measureAll(tunes.TUNES, async (name) => measure(await renderTune(tunes.TUNES[name]), 0.2)),
    async pitchOfBite(streak) {
      const samples = (await renderEffect("apple", streak)).getChannelData(0).subarray(0.15 * RATE);
      const notes = Array.from({ length: 36 }, (_, note) =>
        strength(samples, 220 * 2 ** (note / 12)),
      );
      return notes.indexOf(Math.max(...notes));
    },
  };
}

/** From 0 for the same spectrogram to 1 for two that share nothing. */
function distance(one, other) {
  const gaps = one.spectrogram.map((share, cell) => Math.abs(share - other.spectrogram[cell]));
  return gaps.reduce((sum, gap) => sum + gap) / 2;
}

function pairsCloserThan(least, sounds) {
  return sounds.flatMap((one, place) =>
    sounds
      .slice(place + 1)
      .filter((other) => !(distance(one, other) >= least))
      .map((other) => `${one.name} and ${other.name}: ${distance(one, other)}`),
  );
}

test.beforeEach(async ({ page, site }) => {
  await page.route(/\/(synth|effects|tunes)\.js$/, (route) =>
    route.fulfill({
      path: join(ROOT, "www/js/views/sound", new URL(route.request().url()).pathname),
    }),
  );
  await page.goto(`${site.url}manifest.webmanifest`);
  await page.evaluate(installStudio);
});

// Two effects and a tune can sound at once, so these add up to 1, where the output would clip.
const [EFFECT_PEAK, TUNE_PEAK] = [0.38, 0.24];

test("every effect can be heard, leaves headroom, dies away and is unlike the rest", async ({
  page,
}) => {
  const effects = await page.evaluate(() => studio.effects());
  for (const { name, peak, lastPeak } of effects) {
    expect.soft(peak, name).toBeGreaterThan(0.1);
    expect.soft(peak, name).toBeLessThan(EFFECT_PEAK);
    expect.soft(lastPeak, name).toBe(0);
  }
  expect(pairsCloserThan(0.2, effects)).toEqual([]);
  const chief = effects.filter(({ name }) => ["apple", "crash", "splashed", "win"].includes(name));
  expect(pairsCloserThan(0.6, chief)).toEqual([]);
});

test("a bite climbs a pentatonic scale, and stays at its top", async ({ page }) => {
  const pitches = await page.evaluate(() =>
    Promise.all([0, 1, 2, 3, 4, 5, 10, 50].map(studio.pitchOfBite)),
  );
  expect(pitches.map((pitch) => pitch - pitches[0])).toEqual([0, 2, 5, 7, 9, 12, 24, 24]);
});

test("each look has a tune of its own, and all are about as loud", async ({ page }) => {
  const tunes = await page.evaluate(() => studio.tunes());
  expect(tunes.map(({ name }) => name)).toEqual([
    "garden",
    "cellar",
    "rooftops",
    "temple",
    "cliffs",
  ]);
  for (const { name, peak, rms } of tunes) {
    expect.soft(peak, name).toBeLessThan(TUNE_PEAK);
    expect.soft(rms, name).toBeGreaterThan(0.022);
    expect.soft(rms, name).toBeLessThan(0.036);
  }
  expect(pairsCloserThan(0.3, tunes)).toEqual([]);
});

test("every bar of every part has the steps of its tune", async ({ page }) => {
  const tunes = await page.evaluate(async () => Object.values((await import("/tunes.js")).TUNES));
  for (const { steps, parts } of tunes) {
    for (const bar of Object.values(parts).flatMap((part) => part.split("|"))) {
      expect(bar.trim().split(/\s+/), bar).toHaveLength(steps);
    }
  }
});
