// The choice of a match's length. It is a setting, so it changes no rules.

import { t } from "../../base/words.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { caption, row, select } from "../fields.js";

const LENGTHS = [1, 2, 3, 5, 7, 10];

export function matchField() {
  const list = select(
    { id: "first-to" },
    [...new Set([...LENGTHS, settings.firstTo])].map((count) => [
      String(count),
      t("match.firstTo", { count }),
    ]),
  );
  list.value = String(settings.firstTo);
  list.onchange = () => changeSettings({ firstTo: Number(list.value) });
  return row(caption(t("match"), t("match.line")), list);
}
