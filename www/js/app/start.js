// Hands one game to the inputs, the views and storage.

import { followEnvironment } from "../game/environment.js";
import { followHistory } from "../game/history.js";
import { Play } from "../game/play.js";
import { listenToInput } from "../input/index.js";
import { createController } from "../storage/keeper.js";
import { announce } from "../views/announcer.js";
import { boardContext, showBoard } from "../views/board.js";
import { showCard } from "../views/card.js";
import { showClock } from "../views/clock.js";
import { showControls } from "../views/controls.js";
import { reportToHost } from "../views/embed.js";
import { showGameNotices } from "../views/game-notices.js";
import { showHud } from "../views/hud.js";
import { followLastRound } from "../views/last-round.js";
import { playSounds } from "../views/sound/index.js";
import { showZones } from "../views/zones.js";
import { startAsHeard } from "./early-start.js";
import { offerEditor } from "./editing.js";
import { followCampaign, followPuzzles } from "./level-labels.js";
import { offerMenus } from "./menus.js";
import { keepForOffline } from "./offline.js";
import { offerSideCards } from "./side-cards.js";

export function start() {
  const play = new Play(createController(), boardContext());
  showGameNotices(play);
  followEnvironment(play);

  followLastRound(play);
  showBoard(play);
  showHud(play);
  showClock(play);
  showCard(play);
  showControls(play);
  showZones(play);
  offerMenus(play);
  followCampaign(play);
  followPuzzles(play);
  offerEditor(play);
  offerSideCards(play);
  announce(play);
  playSounds(play);
  reportToHost(play);

  listenToInput(play);

  followHistory(play);
  startAsHeard(play);
  keepForOffline(play);
}
