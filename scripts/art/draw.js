// Draws the page's pixel art into www/: `node scripts/art/draw.js`.

import { drawIcons } from "./icons.js";
import { drawMotes, drawScene } from "./scenery.js";
import { WORLD_SCENES } from "./scenes.js";
import { THEME_SCENES } from "./theme-scenes.js";
import { drawIcon, drawWordmark } from "./wordmark.js";

drawIcons().save("www/art/icons.png");
drawWordmark().save("www/art/wordmark.png");
drawMotes().save("www/art/motes.png");
for (const [name, scene] of Object.entries({ ...WORLD_SCENES, ...THEME_SCENES })) {
  const { ground, sky } = drawScene(scene);
  ground.save(`www/art/${name}-ground.png`);
  sky.save(`www/art/${name}-sky.png`);
}
drawIcon(36).saveAsSvg("www/icons/icon.svg", "Snake");
drawIcon(48).scaled(4).save("www/icons/icon-192.png");
drawIcon(64).scaled(8).save("www/icons/icon-512.png");
