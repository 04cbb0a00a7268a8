// The buttons' icons, side by side in the order that www/styles/base.css numbers them.

import { Picture } from "./picture.js";

const SIZE = 12;

const INKS = {
  y: "#ffd84f",
  o: "#e09a1a",
  r: "#f0503f",
  d: "#b52f2a",
  g: "#7ddc5a",
  b: "#a06a36",
  w: "#fffbea",
  l: "#d3dce3",
  s: "#8f9ca8",
  k: "#39424b",
};

const SHEET = `
  .....yy..... .......gg... ..l......l.. ..yyyyyyyo.. .....ll..... ......yyyy.. ....yyyy....
  .....yy..... ......bggg.. rrlrrrrrrlrr yyywyyyyyooo ..ll.ll.ll.. .....ywyyo.. ...ywwyyy...
  ....ywyy.... ..rrr.brrr.. rrrrrrrrrrrr y.ywyyyyyo.o .llllllllls. ....ywyyo... ..ywyyyyyy..
  yyyyywyyyyyo .rrrrrrrrrr. dddddddddddd y.ywyyyyyo.o .llllssllls. ...ywyyo.... ..ywyyyyyy..
  .yyywyyyyyo. rrwwrrrrrrrd wwwwwwwwwwww .yyyyyyyyoo. ..lls..lls.. ..yyyyyyyyy. ..yyyyyyyo..
  ..yyyyyyyo.. rrwrrrrrrrrd wkkwkkwkkwww ...yyyyyo... llls....llll ..oooyyyyo.. ..yyyoyyyo..
  ...yyyyyo... rrrrrrrrrrrd wwwwwwwwwwww ....yyyo.... ssll....llss .....yyyo... ...yyoyyo...
  ..yyyyyyyo.. rrrrrrrrrrrd wkkwkkwrrrww .....yo..... ..lll..lls.. ....yyyo.... ....yoyo....
  ..yyyooyyo.. rrrrrrrrrrdd wwwwwwwrrrww .....yo..... .llllllllls. ....yyo..... ....llls....
  .yyyo..oyyo. .rrrrrrrrdd. wkkwkkwrrrww ....yyoo.... .sllsllslls. ...yyo...... ....ssss....
  .yoo....ooo. ..drrrrddd.. wwwwwwwwwwww ...bbbbbb... ..ss.ll.ss.. ...yo....... ....llls....
  ............ ...dd..dd... llllllllllll ..bbbbbbbb.. .....ss..... ...o........ .....ss.....`;

export function drawIcons() {
  // The clear column between two icons keeps either from bleeding into the other when scaled.
  const art = SHEET.trim().replaceAll(/(?<=\S) (?=\S)/g, ".");
  const sheet = new Picture(art.indexOf("\n") + 1, SIZE);
  sheet.stamp(art, INKS, 0, 0);
  return sheet;
}
