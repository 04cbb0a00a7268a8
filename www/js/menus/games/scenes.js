// The picture of each named game: a small level, played for a few steps.

import { Game } from "../../../snake.js";
import { picture } from "../../base/picture.js";
import { themeFor } from "../../views/board.js";
import { DIRECTION_OF_LETTER } from "../pictures.js";

/** The widest that a tile gets, in CSS pixels. */
const WIDTH = 176;

/**
 * The map is the middle four rows of a square board, and games.css crops the rest away. There is a
 * string of moves for each snake.
 * @type {Record<string, { look: string, map: string, moves: string[] }>}
 */
const SCENES = {
  classic: { look: "garden", map: "........ ......*. ........ .@......", moves: ["UURRR"] },
  relaxed: { look: "garden", map: ".@....*. ........ .*...... ......*.", moves: ["RRRDD"] },
  sprint: { look: "temple", map: "........ .....*.E @....... ........", moves: ["RURRR"] },
  duel: { look: "rooftops", map: ".......@ ....*... ........ @.......", moves: ["DDLL", "UURR"] },
  together: {
    look: "garden",
    map: "@....... ......*. .*...... .......@",
    moves: ["RRRDR", "LLLLL"],
  },
  surprise: { look: "cellar", map: ".1....*. ........ ......1. @..C....", moves: ["RURURR"] },
};

/** @param {string} name */
export function scenePicture(name) {
  const { look, map, moves } = SCENES[name];
  const keys = [`look: ${look}`, "length: 5", "goal: none"];
  const margin = ["........", "........"];
  const game = Game.fromLevel([...keys, ...margin, ...map.split(" "), ...margin].join("\n"));
  for (let step = 0; step < moves[0].length; step++) {
    for (const [player, path] of moves.entries()) {
      game.turn(DIRECTION_OF_LETTER[path[step]], player);
    }
    game.step();
  }
  game.setLook(themeFor("classic"), true, false);
  const canvas = picture((context) => game.draw(context), WIDTH);
  game.free();
  return canvas;
}
