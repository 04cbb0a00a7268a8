// The controls that suit the game: thumb buttons, a puzzle's, the replay player or the autopilot's.

import { element, listen, reveal, setFigure, setText } from "../base/dom.js";
import { repeatWhileHeld } from "../base/repeat.js";
import { focusBoard } from "../base/screen.js";
import { formatDuration, formatNumber, t } from "../base/words.js";
import { askForHint, forgetHints } from "../game/hint.js";
import { leave, openGame } from "../game/open.js";
import { device, onDevice } from "../input/device.js";
import { nameKey } from "../input/keys.js";
import { changeSettings, onSettings, settings } from "../storage/settings.js";

/** @import { Play } from "../game/play.js" */

const RATES = [0.25, 0.5, 1, 2, 4, 16, 64];

/** @param {Play} play */
export function showControls(play) {
  function show() {
    const { phase, autopilot, fastForward, puzzle } = play.status;
    const isOver = phase === "over";
    const canLeave = play.isWatching || (play.isAwayFromOwnGame && isOver && !play.level);
    const hasAutopilot = autopilot && !isOver;
    const isUnderWay = !play.isWatching && (phase === "running" || phase === "paused");
    const hasPause = !puzzle && (isUnderWay || play.isTicking);
    const hasThumbs = !play.isWatching && !hasAutopilot && !isOver;
    offer("thumbs", hasThumbs && (hasPause || settings.pad));
    offer("puzzle-buttons", puzzle);
    offer("thumb-pause", hasPause);
    offer("pad", settings.pad);
    offer("thumb-boost", hasPause && play.people === 1 && (device() === "touch" || settings.pad));
    offer("player", play.isWatching && !play.status.invitation);
    offer("autopilot", hasAutopilot);
    offer("leave", canLeave);
    offer("race", !play.isShortestWay);
    setText(
      "leave",
      t(play.isShortestWay ? "leave.puzzle" : play.canGoBack ? "leave" : "leave.first"),
    );
    setText("pause-name", t(phase === "paused" ? "thumb.resume" : "pause"));
    setText("pause-key", device() === "keyboard" && !settings.pad ? nameKey("pause") : "");
    setText("enlarge", t(settings.large ? "enlarge.off" : "enlarge.on"));
    document.body.classList.toggle("large", settings.large);
    document.body.classList.toggle("has-pad", settings.pad);
    if (hasAutopilot) {
      element("fast-forward").setAttribute("aria-pressed", String(fastForward));
      element("overlay").setAttribute("aria-pressed", String(settings.overlay));
    }
  }

  play.on("change", show);
  onDevice(show);
  onClick("take-over", () => play.setAutopilot(false));
  onClick("fast-forward", () => play.send("toggleFastForward"));
  onClick("overlay", () => changeSettings({ overlay: !settings.overlay }));
  repeatWhileHeld(element("undo"), () => play.undo());
  onClick("retry", () => play.restart());
  onClick("hint", () => askForHint(play));
  forgetHints(play);
  onClick("leave", () => leave(play));
  onClick("enlarge", () => {
    changeSettings({ large: !settings.large });
    focusBoard();
  });
  showPlayer(play);
}

/** @param {Play} play */
function showPlayer(play) {
  const scrub = element("scrub", HTMLInputElement);
  const rate = element("rate", HTMLSelectElement);

  /** @param {string} chosen */
  function listRates(chosen) {
    rate.replaceChildren(
      ...RATES.map((times) => new Option(`${formatNumber(times)}×`, String(times))),
    );
    rate.value = chosen;
  }

  play.on("open", () => {
    // A shortest way is shown slowly enough to follow.
    listRates(play.isShortestWay ? "0.5" : "1");
    play.game.setRate(Number(rate.value));
  });
  onSettings(() => listRates(rate.value));
  play.on("change", () => {
    const { position, length, phase, elapsed, race } = play.status;
    if (length !== null) {
      scrub.max = String(length);
      scrub.value = String(position);
      const time = formatDuration(Math.max(elapsed, race?.ghost.time ?? 0));
      scrub.ariaValueText = t("player.at", { time, step: position, length });
      setFigure("position", scrub.ariaValueText);
      setText("play-pause", t(phase === "running" ? "pause" : "player.play"));
    }
  });
  listen(scrub, "input", () => play.seek(scrub.valueAsNumber));
  listen(rate, "change", () => play.game.setRate(Number(rate.value)));
  repeatWhileHeld(element("step-back"), () => play.steer("left"));
  repeatWhileHeld(element("step-on"), () => play.steer("right"));
  onClick("play-pause", () => play.send("togglePause"));
  onClick("race", () => openGame(play, "raceThis"));
}

/** @param {string} id @param {() => void} act */
function onClick(id, act) {
  listen(element(id), "click", act);
}

/** The focus must not vanish with a control. @param {string} id @param {boolean} isShown */
function offer(id, isShown) {
  if (!isShown && element(id).contains(document.activeElement)) {
    focusBoard();
  }
  reveal(id, isShown);
}
