// Short, soft notes from Web Audio.

import { listen } from "../base/dom.js";
import { notify, withdraw } from "../base/notices.js";
import { t } from "../base/words.js";
import { device } from "../input/device.js";
import { settings } from "../storage/settings.js";

/** @import { Play } from "../game/play.js" */

/** Each tune's notes, in semitones from the A above middle C. @type {Record<string, number[]>} */
const TUNES = {
  apple: [7, 12],
  big: [7, 12, 16],
  fast: [3, 10, 15],
  slow: [10, 3, -2],
  crate: [-19, -17],
  plate: [-5],
  gate: [-14, -9, -5],
  key: [19, 24],
  door: [-7, 0, 5],
  arrow: [14],
  tunnel: [12, 0, 12],
  exit: [0, 4, 7, 12],
  trimmed: [-10],
  shed: [5, 0, -5, -7],
  freed: [0, 7, 16],
  laid: [7, 12, 2],
  geared: [7, 12, 19, 24],
  closing: [9, 3, 9, 3],
  closed: [-17, -24],
  counted: [0],
  fell: [-12, -17],
  refused: [-22],
  undone: [2, -3],
  promoted: [3, 7, 10, 15],
  crash: [-12, -17, -24],
  whistle: [12, 12, 12, 19],
  win: [3, 7, 10, 15, 10, 15, 19, 22, 27],
};
const NOTE_SECONDS = 0.07;
const RING_SECONDS = 0.2;
const LOUDEST = 0.25;

/** @type {AudioContext | undefined} */
let audio;
let isInvited = false;

/** @param {Play} play */
export function playSounds(play) {
  // Safari starts audio only inside a gesture. The gesture's end is used, since starting takes
  // long enough to delay the first turn.
  listen(window, "keyup", wake);
  listen(window, "mouseup", wake);
  listen(window, "touchend", wake);
  play.on("change", (_, events) => {
    const tune = tuneFor(play, events);
    if (tune) {
      sound(tune);
      inviteTap();
    }
  });
}

/** @param {Play} play @param {string[]} events */
function tuneFor({ status, isWon, hasRunItsCourse }, events) {
  if (events.includes("ended")) {
    const isChampion = (status.champion ?? Infinity) < status.people;
    return isWon || isChampion ? "win" : hasRunItsCourse ? "whistle" : "crash";
  }
  const heard = status.fastForward ? [] : events.filter((event) => event in TUNES);
  return heard.includes("promoted") ? "promoted" : heard.at(-1);
}

function isWanted() {
  return !settings.muted && settings.volume > 0;
}

/** iOS lets a tap start audio, but not a swipe. This says so once, when a sound has been missed. */
function inviteTap() {
  if (!isInvited && device() === "touch" && isWanted() && audio?.state !== "running") {
    isInvited = true;
    notify("sound", t("sound.invite"));
  }
}

function wake() {
  if (!settings.muted && navigator.userActivation?.hasBeenActive !== false) {
    audio ??= new AudioContext();
    // Safari also has an "interrupted" state, after a call or a locked screen.
    audio.resume().then(
      () => withdraw("sound"),
      () => {},
    );
  }
}

/** @param {string} tune */
export function sound(tune) {
  // A gamepad's presses count as gestures, but fire no event.
  if (navigator.userActivation?.hasBeenActive) {
    wake();
  }
  if (audio?.state !== "running" || !isWanted()) {
    return;
  }
  for (const [index, note] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(LOUDEST * settings.volume ** 2, start + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + RING_SECONDS);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + RING_SECONDS);
  }
}
