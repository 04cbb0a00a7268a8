// The Settings menu.

import { openDialog } from "../base/dialog.js";
import { make } from "../base/dom.js";
import { LANGUAGES } from "../base/languages.js";
import { loadWords, t } from "../base/words.js";
import { changeSettings, onSettings, settings } from "../storage/settings.js";
import { themeFor } from "../views/board.js";
import { playSample } from "../views/sound/index.js";
import { canVibrate } from "../views/sound/vibration.js";
import { caption, row, select, switchFor } from "./fields.js";
import { keyList } from "./keys.js";
import { lookChoices } from "./look.js";
import { countStars } from "./progress.js";

/** @import { Play } from "../game/play.js" */
/** @import { Dialog } from "../base/dialog.js" */
/** @import { CampaignWorld } from "./campaign.js" */

/** @type {Dialog | undefined} */
let shown;

// An open menu shows what another tab has chosen. Such a change comes with no names.
onSettings((changes) => {
  if (Object.keys(changes).length === 0 && document.getElementById("language")) {
    shown?.rebuild();
  }
});

/** @param {Play} play @param {CampaignWorld[]} campaign */
export function openSettings(play, campaign) {
  const stars = countStars(campaign);
  shown = openDialog("menu.settings", (dialog) => [
    row(caption(t("settings.language")), languageList(dialog)),
    row(caption(t("settings.volume")), volumeSlider("volume")),
    row(caption(t("settings.music")), volumeSlider("music")),
    row(caption(t("mute")), switchFor("muted")),
    canVibrate() && row(caption(t("settings.vibration")), switchFor("vibration")),
    lookChoices(themeFor(play.rules.preset), stars),
    row(caption(t("settings.large"), t("settings.large.line")), switchFor("large")),
    row(caption(t("settings.pad"), t("settings.pad.line")), switchFor("pad")),
    row(caption(t("settings.clock"), t("settings.clock.line")), switchFor("clock")),
    keyList(dialog),
    make("h3", {}, t("settings.gamepad")),
    make("p", { className: "quiet" }, t("settings.gamepad.line")),
  ]);
}

/** @param {Dialog} dialog */
function languageList(dialog) {
  const list = select({ id: "language", value: settings.language }, [
    ["", t("settings.language.auto")],
    ...Object.entries(LANGUAGES),
  ]);
  list.onchange = () =>
    loadWords(list.value).then(
      (language) => {
        changeSettings({ language });
        dialog.rebuild();
      },
      () => dialog.say(t("fault.menu")),
    );
  return list;
}

/** @param {"volume" | "music"} name */
function volumeSlider(name) {
  const slider = make("input", { type: "range", max: "10", value: String(settings[name] * 10) });
  slider.onchange = () => {
    changeSettings({ [name]: slider.valueAsNumber / 10 });
    playSample(name);
  };
  return slider;
}
