// Packs the release site as a zip, and sets its single file beside that.

import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { zipSync } from "fflate";
import { filesIn } from "./common.js";

const OUT = "target/package";

mkdirSync(OUT, { recursive: true });
writeFileSync(`${OUT}/snake.zip`, zipSync(Object.fromEntries(filesIn("dist")), { level: 9 }));
copyFileSync("dist/snake.html", `${OUT}/snake.html`);
console.log(`Wrote ${OUT}/snake.zip and ${OUT}/snake.html`);
