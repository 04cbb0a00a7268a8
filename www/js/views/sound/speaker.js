// Mixes effects with a tune. It keeps time by the audio clock, and so needs no frames or timers.

import { EFFECTS, playEffect } from "./effects.js";
import { playBar, TUNES } from "./tunes.js";

/** How long before it starts a bar is scheduled, so that a slow frame leaves no gap. */
const LOOKAHEAD_SECONDS = 0.3;
/** The time constant of a fade. Cutting a wave off would click. */
const FADE_SECONDS = 0.04;
/** Longer than any effect or bar. A context that runs keeps the audio hardware awake. */
const IDLE_SECONDS = 6;

export class Speaker {
  #context;
  #master;
  #music;
  /** The output of the tune that is playing. @type {GainNode | undefined} */
  #playing;
  #look = "";
  #bar = 0;
  #tuneEndsAt = 0;
  #lastUsedAt = 0;
  /** Whether we suspended the context, and so may resume it without a gesture. */
  #isIdle = false;

  /** @param {AudioContext} context */
  constructor(context) {
    this.#context = context;
    this.#master = new GainNode(context, { gain: 0 });
    this.#music = new GainNode(context, { gain: 0 });
    this.#music.connect(this.#master).connect(context.destination);
    context.addEventListener("statechange", () => {
      if (context.state === "running") {
        this.#isIdle = false;
        this.#keepAwake();
      }
    });
    this.#keepAwake();
  }

  /** While the browser holds audio back, sounds would pile up and all play when it lets go. */
  get isReady() {
    return this.#context.state === "running" || this.#isIdle;
  }

  /** @param {number} master @param {number} music Gains from 0 to 1. */
  setVolumes(master, music) {
    this.#master.gain.value = master;
    this.#music.gain.value = music;
  }

  /** @param {string[]} names Of those that have a sound, the last two play. @param {number} [streak] */
  playEffects(names, streak) {
    for (const name of names.filter((name) => name in EFFECTS).slice(-2)) {
      this.#keepAwake();
      playEffect(this.#master, name, streak);
    }
  }

  /** Goes on from where that tune stopped. @param {string} look @param {number} seconds For how long from now. */
  playTune(look, seconds) {
    if (look !== this.#look) {
      this.stopTune();
      this.#look = look;
      this.#bar = 0;
    }
    this.#tuneEndsAt = this.#context.currentTime + seconds;
    if (!this.#playing) {
      this.#playing = new GainNode(this.#context);
      this.#playing.connect(this.#music);
      this.#playBars(this.#playing, 0);
    }
  }

  stopTune() {
    this.#playing?.gain.setTargetAtTime(0, this.#context.currentTime, FADE_SECONDS);
    this.#playing = undefined;
  }

  /** @param {GainNode} output @param {number} due When the next bar should start. */
  #playBars(output, due) {
    if (output !== this.#playing) {
      return;
    }
    if (due > this.#tuneEndsAt) {
      this.#playing = undefined;
      return;
    }
    this.#keepAwake();
    const start = Math.max(due, this.#context.currentTime + FADE_SECONDS);
    const next = playBar(output, TUNES[this.#look], this.#bar++, start);
    this.#at(next - LOOKAHEAD_SECONDS, () => this.#playBars(output, next));
  }

  #keepAwake() {
    const now = this.#context.currentTime;
    if (this.#isIdle) {
      this.#context.resume().catch(() => {});
    }
    this.#lastUsedAt = now;
    this.#at(now + IDLE_SECONDS, () => {
      if (this.#lastUsedAt === now) {
        this.#isIdle = true;
        this.#context.suspend();
      }
    });
  }

  /** @param {number} time On the audio clock. @param {() => void} act */
  #at(time, act) {
    const silence = new ConstantSourceNode(this.#context, { offset: 0 });
    silence.onended = act;
    silence.connect(this.#master);
    silence.start();
    silence.stop(time);
  }
}
