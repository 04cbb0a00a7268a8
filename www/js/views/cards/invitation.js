import { t } from "../../base/words.js";
import { openGame } from "../../game/open.js";
import { describeInvitation } from "../race.js";

/** @import { Play } from "../../game/play.js" */
/** @import { Card } from "../card.js" */

/** @param {Play} play @returns {Card | undefined} */
export function invitationCard(play) {
  const words = describeInvitation(play);
  return (
    words && {
      ...words,
      actions: [
        [t("race"), () => openGame(play, "raceThis")],
        [t("watch"), () => play.resume()],
      ],
    }
  );
}
