// A tune of sixteen bars for each look. synth.js explains the notation, and `|` ends a bar.

import { playPhrase } from "./synth.js";

/** @import { Instrument } from "./synth.js" */

/** @satisfies {Record<string, Instrument>} */
const INSTRUMENTS = {
  marimba: [{ wave: "sine", level: 0.085, decay: 0.6, fm: [4, 0.7] }],
  pluck: [{ wave: "square", level: 0.078, decay: 0.8, filter: ["lowpass", 2400, 300] }],
  piano: [{ wave: "sine", level: 0.05, sustains: true, decay: 0.3, fm: [1, 1.6] }],
  flute: [
    {
      wave: "triangle",
      level: 0.055,
      attack: 0.06,
      sustains: true,
      decay: 0.25,
      fm: [0.008, 0.012],
    },
  ],
  // Two reeds a little apart, as in an accordion.
  reed: [1, 1.005].map((ratio) => ({
    wave: /** @type {const} */ ("sawtooth"),
    ratio,
    level: 0.034,
    attack: 0.03,
    sustains: true,
    decay: 0.12,
    filter: ["lowpass", 2600, 1800],
  })),
  strum: [{ wave: "triangle", ratio: 4, level: 0.016, decay: 0.4 }],
  gong: [{ wave: "sine", ratio: 4, level: 0.03, decay: 2.5, fm: [1.4, 1.2] }],
  drip: [{ wave: "sine", ratio: 12, level: 0.03, decay: 0.12, slide: 1.8 }],
  bass: [{ wave: "sawtooth", level: 0.06, decay: 0.9, filter: ["lowpass", 800, 160] }],
  drum: [{ wave: "sine", level: 0.05, decay: 0.22, slide: 0.5 }],
  block: [{ wave: "sine", level: 0.045, decay: 0.08, fm: [2.7, 1] }],
  shaker: [{ wave: "noise", level: 0.045, decay: 0.09, filter: ["highpass", 6000, 7000] }],
  brush: [
    { wave: "noise", level: 0.07, attack: 0.015, decay: 0.2, filter: ["bandpass", 3000, 2000] },
  ],
};

/**
 * @typedef {object} Tune
 * @property {number} step In seconds.
 * @property {number} steps In a bar.
 * @property {number} [swing]
 * @property {string} roots Of each bar's chord.
 * @property {Partial<Record<keyof typeof INSTRUMENTS, string>>} parts A short part repeats.
 */

/** @type {Record<string, Tune>} */
export const TUNES = {
  // A skipping tune in C major.
  garden: {
    step: 0.25,
    steps: 8,
    swing: 0.15,
    roots: "C3 A2 F2 G2 C3 A2 G2 C3 F2 G2 E2 A2 F2 C3 D3 G2",
    parts: {
      marimba: `
        E5 . G5 E5 C5 . D5 E5 | A4 . C5 E5 - . D5 C5 | A4 . C5 F5 E5 . C5 A4 | D5 - - B4 G4 . . . |
        E5 . G5 E5 C5 . D5 E5 | A5 . G5 E5 - . C5 E5 | F5 . D5 A4 B4 . D5 B4 | C5 - - . . G4 C5 E5 |
        F5 . A5 - . F5 E5 F5 | D5 . G5 - . D5 C5 D5 | B4 . E5 - . G5 E5 B4 | C5 . E5 A5 - . . . |
        A5 . F5 C5 A5 . F5 C5 | G5 . E5 C5 G5 . E5 C5 | F5 E5 D5 A4 D5 E5 F5 A5 | G5 - . D5 B4 . D5 .`,
      strum: ". . 1+3 . . . 1+3 .",
      bass: "1 . . . 5 . . . | 1 . . . 5 . 3 .",
      shaker: "1 . 1 1 1 . 1 1",
      block: ". . G5 . . . G5 . | . . G5 . . G5 . C5",
    },
  },
  // On tiptoe in A minor, while the ceiling drips.
  cellar: {
    step: 0.33,
    steps: 8,
    roots: "A2 A2 D2 E2 A2 F2 D2 E2 F2 C3 D2 A2 F2 D2 E2 A2",
    parts: {
      pluck: `
        A3 . . C4 . B3 A3 . | E4 . . . E3 . . . | F3 . . A3 . D4 F4 . | E4 - - . B3 . . . |
        A3 . . C4 . E4 A4 . | A4 . G4 . F4 . C4 . | D4 . F4 . E4 D4 . A3 | B3 - - - . . . . |
        C5 . C5 . A4 . F4 . | G4 . C5 . E5 - - . | F5 . F5 . D5 . A4 . | C5 . B4 . A4 - - . |
        . . A4 C5 F5 - E5 . | . . F4 A4 D5 - C5 . | B4 . G4 . E4 . G4 B4 | A4 - - - . . . .`,
      bass: "1 . 5 . 8 . 5 .",
      drum: "A2 . . . . . . A2 | A2 . . . . . . .",
      drip: ". . . . . . . . | . . . . . 5 . 1 | . . . . . . . . | . . . 8 . . 5 .",
    },
  },
  // Late-night swing in D Dorian, over a walking bass.
  rooftops: {
    step: 0.23,
    steps: 8,
    swing: 0.33,
    roots: "D2 G2 D2 G2 F2 E2 A2 A2 F2 G2 E2 A2 D2 G2 C2 A2",
    parts: {
      piano: `
        . D5 F5 A5 - G5 F5 D5 | B4 - . D5 - . . . | . D5 F5 A5 - C6 B5 A5 | G5 - - . . . E5 G5 |
        A5 - E5 . C5 E5 - . | G5 - D5 . B4 D5 - . | C5 E5 G5 E5 D5 C5 A4 G4 | A4 - - . . . . . |
        C6 - . A5 . F5 G5 A5 | B5 - . G5 . D5 E5 F5 | G5 . E5 G5 - B5 A5 G5 | E5 - - . . A4 C5 E5 |
        F5 - E5 D5 . A5 - . | F5 - E5 D5 . B4 - . | E5 G5 . E5 C5 . B4 C5 | A4 - . C5 - . . .`,
      strum: "3+7 . . 3+7 . . . .",
      bass: "1 . 3 . 5 . 3 . | 8 . 7 . 5 . 3 .",
      shaker: "1 . 1 1 1 . 1 1",
      brush: ". . 1 . . . 1 .",
    },
  },
  // A slow flute in E Phrygian, over drums that count three, three and two.
  temple: {
    step: 0.32,
    steps: 8,
    roots: "E2 E2 F2 E2 A2 F2 D2 E2 A2 A2 F2 E2 D2 F2 F2 E2",
    parts: {
      flute: `
        E5 - - F5 E5 - B4 - | C5 B4 A4 B4 - - . . | A4 - - C5 F5 - E5 C5 | B4 - - - - - . . |
        E5 - - A5 B5 - A5 - | C6 B5 A5 F5 - - E5 F5 | A5 - F5 - D5 - F5 - | E5 - - - - - . . |
        . . A4 B4 C5 - E5 - | A5 - - E5 - - C5 E5 | F5 - - A5 - - F5 - | E5 F5 E5 B4 - - . . |
        D5 - - F5 - - A5 - | C6 - - A5 - - F5 - | A4 - C5 - F5 - - - | E5 - - - - - . .`,
      gong: "1 . . . . . . . | . . . . . . . .",
      bass: "1 . . 5 . . 8 .",
      drum: "E3 . . B3 . . B3 . | E3 . . B3 . E4 B3 E4",
    },
  },
  // A sea song in G Mixolydian, in six-eight.
  cliffs: {
    step: 0.24,
    steps: 6,
    roots: "G2 G2 F2 C3 G2 E2 F2 G2 C3 G2 A2 E2 C3 G2 F2 D2",
    parts: {
      reed: `
        D4 - G4 G4 - A4 | B4 - G4 D4 - - | C4 - F4 F4 - G4 | E4 - D4 C4 - - |
        B3 - D4 G4 - A4 | B4 - A4 G4 - E4 | F4 - A4 F4 E4 C4 | D4 - - - . . |
        E4 - G4 C5 - - | B4 A4 G4 D4 - - | C4 - E4 A4 - - | G4 F4 E4 B3 - - |
        C4 D4 E4 G4 - E4 | D4 - G4 B4 - G4 | A4 - F4 C4 - F4 | A4 - - F4 - E4`,
      strum: ". 5 8 . 5 8",
      bass: "1 . . 5 . .",
      drum: "D3 . . . . D3",
      brush: ". . . 1 . .",
    },
  },
};

/**
 * @param {AudioNode} output @param {Tune} tune @param {number} bar From 0. The tune loops.
 * @param {number} start @returns {number} When the next bar starts.
 */
export function playBar(output, { step, steps, swing, roots, parts }, bar, start) {
  const timing = { start, step, swing, root: looped(roots.split(" "), bar) };
  for (const [instrument, part] of Object.entries(parts)) {
    playPhrase(output, Reflect.get(INSTRUMENTS, instrument), looped(part.split("|"), bar), timing);
  }
  return start + steps * step;
}

/** @param {string[]} list @param {number} index */
function looped(list, index) {
  return list[index % list.length];
}
