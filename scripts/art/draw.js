// Draws the page's pixel art into www/: `node scripts/art/draw.js`.

import { drawIcons } from "./icons.js";

drawIcons().save("www/art/icons.png");
