// The sound of each event. Food crunches, wood knocks, metal rings, and an ending has brass.

import { playPhrase } from "./synth.js";

/** @import { Instrument } from "./synth.js" */

/** @satisfies {Record<string, Instrument>} */
const INSTRUMENTS = {
  crunch: [{ wave: "noise", level: 0.3, decay: 0.08, filter: ["bandpass", 3200, 1200, 1.5] }],
  pop: [{ wave: "sine", level: 0.26, decay: 0.3, fm: [2, 1.4] }],
  bell: [{ wave: "sine", level: 0.16, decay: 0.7, fm: [3.5, 1.2] }],
  metal: [{ wave: "sine", level: 0.17, decay: 0.25, fm: [1.41, 2.5] }],
  wood: [{ wave: "sine", level: 0.3, decay: 0.11, slide: 0.8, fm: [2.7, 1.5] }],
  scrape: [
    { wave: "noise", level: 0.6, attack: 0.03, decay: 0.25, filter: ["bandpass", 450, 750, 3] },
  ],
  rustle: [
    { wave: "noise", level: 0.14, attack: 0.02, decay: 0.12, filter: ["highpass", 3500, 6000] },
  ],
  whoosh: [
    { wave: "noise", level: 0.7, attack: 0.07, decay: 0.2, filter: ["bandpass", 600, 4500, 4] },
  ],
  rise: [{ wave: "sawtooth", level: 0.17, decay: 0.3, slide: 3, filter: ["lowpass", 900, 5000] }],
  sink: [{ wave: "triangle", level: 0.24, attack: 0.02, decay: 0.5, slide: 0.35 }],
  warp: [{ wave: "sine", level: 0.22, attack: 0.03, decay: 0.4, slide: 2.5, fm: [0.06, 0.5] }],
  beep: [
    { wave: "square", level: 0.09, sustains: true, decay: 0.06, filter: ["lowpass", 2600, 1800] },
  ],
  // A phone's speaker cannot play the sine, so the noise has to carry it there.
  thud: [
    { wave: "sine", level: 0.21, decay: 0.35, slide: 0.3 },
    { wave: "noise", level: 0.32, decay: 0.25, filter: ["lowpass", 1400, 150] },
  ],
  bump: [{ wave: "triangle", level: 0.24, decay: 0.13, slide: 0.55 }],
  water: [
    { wave: "noise", level: 0.36, attack: 0.02, decay: 0.9, filter: ["bandpass", 3800, 500, 0.8] },
  ],
  bubble: [{ wave: "sine", level: 0.13, decay: 0.11, slide: 2.2 }],
  sting: [{ wave: "sawtooth", level: 0.2, decay: 0.35, slide: 0.4, fm: [1.5, 2] }],
  whistle: [
    { wave: "sine", level: 0.13, attack: 0.02, sustains: true, decay: 0.06, fm: [0.018, 0.08] },
  ],
  brass: [
    {
      wave: "sawtooth",
      level: 0.075,
      attack: 0.025,
      sustains: true,
      decay: 0.22,
      filter: ["lowpass", 3400, 1100],
    },
  ],
};

/**
 * By the name of an event in src/play/events.rs, or of an ending in index.js: the seconds of a step,
 * then a phrase for each instrument. synth.js explains the notation. Digits count from `STREAK_NOTES`.
 * @type {Record<string, [number, Partial<Record<keyof typeof INSTRUMENTS, string>>]>}
 */
export const EFFECTS = {
  apple: [0.035, { crunch: "1 . 1", pop: ". 1" }],
  big: [0.06, { crunch: "1", bell: ". C6 E6 G6 C7" }],
  fast: [0.08, { rise: "C4 G4" }],
  slow: [0.14, { sink: "G5 C5" }],

  crate: [0.05, { scrape: "1", wood: "G3" }],
  plate: [0.05, { wood: "E5 A4" }],
  gate: [0.05, { scrape: "1", metal: "C3 D3 E3 G3" }],
  key: [0.06, { metal: "E6 A6 E6" }],
  door: [0.08, { metal: "A5", wood: ". D4 . G3", scrape: ". 1" }],
  arrow: [0.05, { whoosh: "1" }],
  tunnel: [0.05, { warp: "A4" }],
  exit: [0.1, { bell: "G5 C6 D6 G6" }],

  trimmed: [0.04, { rustle: "1", wood: "D4" }],
  shed: [0.07, { rustle: "1 1 . 1 1" }],
  freed: [0.07, { wood: "C4 G4", bubble: ". . C5" }],
  laid: [0.06, { wood: ". . A5 D6" }],
  geared: [0.09, { rise: "C4 E4 G4 C5" }],
  closing: [0.11, { beep: "B4 F4 B4 F4" }],
  closed: [0.06, { thud: "A2", metal: ". A2" }],

  counted: [0.1, { beep: "G5" }],
  refused: [0.06, { bump: "A3 F3" }],
  undone: [0.05, { bubble: "G4 D4" }],
  promoted: [0.08, { brass: ". E4+G4 G4+C5 C5+E5 - -" }],
  landed: [0.05, { bump: "E3", rustle: "1" }],
  knockedOut: [0.08, { thud: "G3" }],

  crash: [0.16, { thud: "D3", sink: ". A4" }],
  thorn: [0.06, { sting: "B5", bump: ". C3" }],
  splashed: [0.09, { water: "1", bubble: "C4 . G4 D5 . A4 E5" }],
  timeUp: [0.09, { whistle: "A6 . A6 - - -" }],
  win: [
    0.1,
    {
      brass: "G4 C5 D5 C5+E5 - D5 C5+F5 - A5 C4+E5+G5 - - - - -",
      bell: ". . . . . . . . . . C6 G6 C7",
    },
  ],
};

/** A pentatonic scale. Each bite that soon follows another is one note higher. */
const STREAK_NOTES = ["G4", "A4", "C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6", "G6"];

/** @param {AudioNode} output @param {string} name @param {number} streak Quick bites before this one. */
export function playEffect(output, name, streak = 0) {
  const [step, phrases] = EFFECTS[name];
  const root = STREAK_NOTES[Math.min(streak, STREAK_NOTES.length - 1)];
  const timing = { start: output.context.currentTime, step, root };
  for (const [instrument, phrase] of Object.entries(phrases)) {
    playPhrase(output, Reflect.get(INSTRUMENTS, instrument), phrase, timing);
  }
}
