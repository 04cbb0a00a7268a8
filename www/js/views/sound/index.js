// Decides what is heard and when. The synthesiser loads with the first gesture.

import { halt, listen } from "../../base/dom.js";
import { notify, withdraw } from "../../base/notices.js";
import { t } from "../../base/words.js";
import { device } from "../../input/device.js";
import { onSettings, settings } from "../../storage/settings.js";
import { vibrate } from "./vibration.js";

/** @import { Play } from "../../game/play.js" */

/** Step by step, the tune goes on for so long after a step, and then leaves the player to think. */
const THINKING_SECONDS = 20;
const SAMPLE_SECONDS = 3;
/** The outcomes that do not sound like a crash. @type {Record<string, string>} */
const ENDINGS = { thorn: "thorn", fell: "splashed" };

/** @type {AudioContext | undefined} */
let context;
/** @type {import("./speaker.js").Speaker | undefined} */
let speaker;
/** @type {Promise<unknown> | undefined} */
let loading;
let hasExplainedSilence = false;

/** @param {Play} play */
export function playSounds(play) {
  const streak = { bites: 0, lastStep: -Infinity };
  let wantedTune = "";

  /** @param {boolean} hasStepped */
  function followGame(hasStepped = false) {
    if (!speaker) {
      return;
    }
    speaker.setVolumes(isAudible() ? settings.volume ** 2 : 0, settings.music);
    const { phase, fastForward } = play.status;
    const isWanted = phase === "running" && !fastForward && isAudible() && settings.music > 0;
    const tune = isWanted && speaker.isReady ? currentLook() : "";
    if (tune && (hasStepped || tune !== wantedTune)) {
      const waitsForPlayer = play.isStepByStep && !play.isWatching;
      speaker.playTune(tune, waitsForPlayer ? THINKING_SECONDS : Infinity);
    } else if (!tune && wantedTune) {
      speaker.stopTune();
    }
    wantedTune = tune;
  }

  const startAndFollow = () => startAudio()?.then(() => followGame());
  // Safari starts audio only inside a gesture. The gesture's end is used, since starting takes
  // long enough to delay the first turn.
  listen(window, "keyup", startAndFollow);
  listen(window, "mouseup", startAndFollow);
  listen(window, "touchend", startAndFollow);
  listen(document, "visibilitychange", () => followGame());
  onSettings(() => followGame());
  halt.signal.addEventListener("abort", () => speaker?.stopTune());

  play.on("open", () => {
    streak.lastStep = -Infinity;
  });
  play.on("change", (before, events) => {
    const { steps } = play.status;
    if (events.includes("apple")) {
      const gap = steps - streak.lastStep;
      streak.bites = gap > 0 && gap <= Number(play.rules.size) ? streak.bites + 1 : 0;
      streak.lastStep = steps;
    }
    // Chromium counts a gamepad's press as a gesture, but no event comes with it.
    if (device() === "gamepad") {
      startAndFollow();
    }
    followGame(steps !== before.steps);
    const sounds = soundsOf(play, events);
    if (!play.isWatching && !play.status.autopilot && hasHadGesture()) {
      vibrate(sounds);
    }
    if (isAudible() && speaker?.isReady) {
      speaker.playEffects(sounds, streak.bites);
    } else if (isAudible() && (events.includes("apple") || events.includes("ended"))) {
      explainSilence();
    }
  });
}

/** Lets the player hear a volume that has just been set. @param {"volume" | "music"} setting */
export async function playSample(setting) {
  await startAudio();
  if (speaker?.isReady && isAudible()) {
    speaker.setVolumes(settings.volume ** 2, settings.music);
    if (setting === "music") {
      speaker.playTune(currentLook(), SAMPLE_SECONDS);
    } else {
      speaker.playEffects(["apple"]);
    }
  }
}

/** @param {Play} play @param {string[]} events */
function soundsOf({ status, report, hasRunItsCourse }, events) {
  // A game that ends in a fall is heard to end when the fall does.
  const endsNow = events.includes("ended") || events.includes("landed");
  if (status.phase !== "over" || status.isFalling || !endsNow) {
    return status.fastForward ? [] : events.filter((event) => event !== "ended");
  }
  if (report.isWon || (status.champion ?? Infinity) < status.people) {
    return ["win"];
  }
  return [hasRunItsCourse ? "timeUp" : (ENDINGS[status.outcome ?? ""] ?? "crash")];
}

function currentLook() {
  return document.body.dataset.look ?? "garden";
}

function isAudible() {
  return !settings.muted && settings.volume > 0 && !document.hidden;
}

function hasHadGesture() {
  return navigator.userActivation?.hasBeenActive !== false;
}

/** Resolves once audio runs and the synthesiser has loaded, or either has failed. */
function startAudio() {
  if (!isAudible() || !hasHadGesture()) {
    return undefined;
  }
  const audio = context ?? new AudioContext();
  context = audio;
  loading ??= import("./speaker.js").then(({ Speaker }) => {
    speaker = new Speaker(audio);
  });
  // Safari also has an "interrupted" state, after a call or a locked screen.
  return Promise.allSettled([audio.resume().then(() => withdraw("sound")), loading]);
}

/** iOS starts no audio for a swipe, nor Firefox for a gamepad. This says so once. */
function explainSilence() {
  if (!hasExplainedSilence && device() !== "keyboard" && context?.state !== "running") {
    hasExplainedSilence = true;
    notify("sound", t(device() === "touch" ? "sound.invite" : "sound.invite.gamepad"));
  }
}
