// Hands a link over: by the share sheet, else the clipboard, else as text to select.

import { loadDialogStyles, openDialog } from "../base/dialog.js";
import { make } from "../base/dom.js";
import { showToast } from "../base/notices.js";
import { vocabulary } from "../base/rules.js";
import { formatDay, t } from "../base/words.js";
import { device } from "../input/device.js";
import { describeMedal } from "./medals.js";

/**
 * Call it straight from a press: Safari refuses both ways after any wait.
 * @param {string} replay
 * @param {{ day: number, score: number, medal: number, streak: number }} [daily]
 * @param {(message: string) => void} say
 */
export function share(replay, daily, say = showToast) {
  const text =
    daily &&
    [t("share.daily", { ...daily, day: formatDay(daily.day) }), describeMedal(daily)]
      .filter(Boolean)
      .join(" · ");
  const words = { text, copied: t("share.copied"), select: t("share.select") };
  return shareLink(`#replay=${replay}`, words, say);
}

/**
 * @param {string} hash
 * @param {{ text?: string, copied: string, select: string }} words What goes with the link, and what is said of it.
 * @param {(message: string) => void} say
 */
export async function shareLink(hash, { text, copied, select }, say = showToast) {
  const url = location.href.split(/[?#]/)[0] + hash;
  if (url.length > vocabulary().limits.link) {
    return say(t("share.tooLong"));
  }
  const line = text ? [text, url].join(text.includes("\n") ? "\n" : " ") : url;
  // At a keyboard, people expect to paste a link, and not to pick an app.
  const ways = device() === "touch" ? [sheet, clipboard] : [clipboard, sheet];
  for (const way of ways) {
    try {
      return await way();
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") {
        return;
      }
    }
  }
  // A plain dialog is better than no link.
  await loadDialogStyles().catch(() => {});
  const field = make("textarea", { value: line, readOnly: true, rows: 4, ariaLabel: t("share") });
  openDialog("share", () => [make("p", {}, select), field]);
  field.focus();
  field.select();

  function sheet() {
    return navigator.share({ text, url });
  }

  async function clipboard() {
    await navigator.clipboard.writeText(line);
    say(copied);
  }
}
