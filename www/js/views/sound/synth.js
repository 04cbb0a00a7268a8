// Plays written notes on an instrument, in any audio context.
//
// A phrase is a line of steps with spaces between them: `C5` is a note, `-` holds the note before,
// `.` is a rest, and `+` joins the notes of a chord. A digit is that degree of the scale, counted
// from a root. There are no sharps or flats, so every sound is in key with every tune.

/**
 * One oscillator or noise, with its filter and envelope. Times are in seconds.
 * @typedef {object} Layer
 * @property {OscillatorType | "noise"} wave
 * @property {number} level The peak, where 1 would clip.
 * @property {number} decay How long it takes to die away.
 * @property {number} [attack]
 * @property {boolean} [sustains] Whether it holds its level for the note's length before the decay.
 * @property {number} [ratio] Its frequency, as a multiple of the note's.
 * @property {number} [slide] What its frequency is multiplied by in the course of the decay.
 * @property {[ratio: number, depth: number]} [fm] A modulator, both as multiples of its frequency.
 * @property {[type: BiquadFilterType, fromHz: number, toHz: number, q?: number]} [filter]
 */

/** @typedef {Layer[]} Instrument */

const LETTERS = "CDEFGAB";
const SEMITONES = [0, 2, 4, 5, 7, 9, 11];
const MIDDLE_C_HZ = 261.63;
/** An exponential ramp cannot reach zero. */
const SILENT = 0.0005;
/** Fixed, since filtered noise would be quieter on a device with a higher sample rate. */
const NOISE_RATE = 24_000;

/** @type {AudioBuffer | undefined} */
let noise;

/**
 * @param {AudioNode} output @param {Instrument} instrument @param {string} phrase
 * @param {{ start: number, step: number, root?: string, swing?: number }} timing In seconds.
 *   `swing` is the part of a step by which every second one is late.
 */
export function playPhrase(output, instrument, phrase, { start, step, root = "C4", swing = 0 }) {
  const steps = phrase.trim().split(/\s+/);
  for (const [index, chord] of steps.entries()) {
    if (chord === "." || chord === "-") {
      continue;
    }
    const held = [...steps.slice(index + 1), "."].findIndex((next) => next !== "-");
    const time = start + (index + (index % 2) * swing) * step;
    for (const note of chord.split("+")) {
      for (const layer of instrument) {
        playLayer(output, layer, frequencyOf(note, root), time, (held + 0.7) * step);
      }
    }
  }
}

/** @param {string} note A name, or a degree above `root`. @param {string} root */
function frequencyOf(note, root) {
  const degree = Number(note);
  const [letter, octave] = degree ? root : note;
  const place = LETTERS.indexOf(letter) + (degree ? degree - 1 : 0);
  const octaves = Number(octave) - 4 + Math.floor(place / LETTERS.length);
  return MIDDLE_C_HZ * 2 ** (octaves + SEMITONES[place % LETTERS.length] / 12);
}

/** @param {AudioNode} output @param {Layer} layer @param {number} hz @param {number} start @param {number} length */
function playLayer(output, layer, hz, start, length) {
  const { context } = output;
  const { level, decay, attack = 0.004, sustains, filter } = layer;
  const release = start + Math.max(attack, sustains ? length : 0);
  const end = release + decay;

  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + attack)
    .setValueAtTime(level, release)
    .exponentialRampToValueAtTime(SILENT, end);
  envelope.connect(output);

  const source =
    layer.wave === "noise"
      ? noiseSource(context)
      : oscillator(context, layer.wave, layer, hz, start, end);
  if (filter) {
    const [type, fromHz, toHz, Q = 1] = filter;
    const band = new BiquadFilterNode(context, { type, Q });
    sweep(band.frequency, fromHz, toHz, start, end);
    source.connect(band).connect(envelope);
  } else {
    source.connect(envelope);
  }
  source.start(start);
  source.stop(end);
}

/**
 * @param {BaseAudioContext} context @param {OscillatorType} type @param {Layer} layer
 * @param {number} noteHz @param {number} start @param {number} end
 */
function oscillator(context, type, { ratio = 1, slide = 1, fm }, noteHz, start, end) {
  const hz = noteHz * ratio;
  const carrier = new OscillatorNode(context, { type });
  sweep(carrier.frequency, hz, hz * slide, start, end);
  if (fm) {
    // The modulation fades, as the overtones of anything struck do.
    const modulator = new OscillatorNode(context, { frequency: hz * fm[0] });
    const depth = new GainNode(context);
    sweep(depth.gain, hz * fm[1], (hz * fm[1]) / 10, start, end);
    modulator.connect(depth).connect(carrier.frequency);
    modulator.start(start);
    modulator.stop(end);
  }
  return carrier;
}

/** @param {BaseAudioContext} context */
function noiseSource(context) {
  if (!noise) {
    noise = context.createBuffer(1, NOISE_RATE, NOISE_RATE);
    noise.copyToChannel(Float32Array.from({ length: noise.length }, whiteNoise()), 0);
  }
  return new AudioBufferSourceNode(context, { buffer: noise, loop: true });
}

/** Seeded, so that a sound's peak is the same on every visit. */
function whiteNoise() {
  let state = 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return state / 2 ** 31;
  };
}

/** @param {AudioParam} param @param {number} from @param {number} to @param {number} start @param {number} end */
function sweep(param, from, to, start, end) {
  param.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
}
