// Hands one game to the inputs, the views and storage.

import { keepProgress } from "../game/autosave.js";
import { followDate } from "../game/daily.js";
import { offerHints } from "../game/hints.js";
import { offerMatches } from "../game/match.js";
import { followAddress } from "../game/open.js";
import { Play } from "../game/play.js";
import { listenToInput } from "../input/index.js";
import { keeper } from "../storage/keeper.js";
import { announce } from "../views/announcer.js";
import { boardContext, showBoard } from "../views/board.js";
import { showCard } from "../views/card.js";
import { showClock } from "../views/clock.js";
import { showControls } from "../views/controls.js";
import { reportToHost } from "../views/embed.js";
import { showHud } from "../views/hud.js";
import { playSounds } from "../views/sound/index.js";
import { showTroubles } from "../views/troubles.js";
import { offerUndo } from "../views/undo.js";
import { showZones } from "../views/zones.js";
import { offerMenus } from "./nav.js";
import { keepForOffline } from "./offline.js";
import { offerSideCards } from "./side-cards.js";

export function start() {
  keeper.open();
  const play = new Play(boardContext());
  showTroubles(play);
  keepProgress(play);
  offerHints(play);
  offerMatches(play);

  showBoard(play);
  showHud(play);
  showClock(play);
  showCard(play);
  showControls(play);
  showZones(play);
  offerUndo(play);
  offerMenus(play);
  offerSideCards(play);
  announce(play);
  playSounds(play);
  reportToHost(play);

  listenToInput(play);

  followDate(play);
  followAddress(play);
  keepForOffline(play);
}
