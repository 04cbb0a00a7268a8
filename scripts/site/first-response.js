// The style and the script that go in index.html itself, so that its response draws the first screen.

import { readFileSync } from "node:fs";
import { LANGUAGES } from "../../www/js/base/languages.js";
import { bundleAsText } from "./common.js";
import { firstBoard } from "./first-board.js";

const LOADING_WORDS = ["loading", "loading.heard", "start.keyboard", "start.touch"];

/** Other pictures are fetched from art/ when a style uses them. @type {import("esbuild").Plugin} */
const takeWordmarkIn = {
  name: "take the wordmark in",
  setup(build) {
    build.onResolve({ filter: /\.png$/ }, ({ path }) => ({
      path: path.endsWith("wordmark.png")
        ? pngUrl(readFileSync("www/art/wordmark.png"))
        : path.replace("../", ""),
      external: true,
    }));
  },
};

/** @param {Buffer} png */
function pngUrl(png) {
  return `data:image/png;base64,${png.toString("base64")}`;
}

export async function firstStyle() {
  const [day, night] = [pngUrl(await firstBoard("day")), pngUrl(await firstBoard("night"))];
  const boards = `.newcomer #board { --day-board: url(${day}); --night-board: url(${night}) }`;
  return bundleAsText({
    stdin: { contents: `@import "style.css"; ${boards}`, loader: "css", resolveDir: "www" },
    plugins: [takeWordmarkIn],
  });
}

export async function firstScript() {
  /** @type {Record<string, Record<string, string>>} */
  const words = {};
  for (const language of Object.keys(LANGUAGES)) {
    const { default: all } = await import(`../../www/js/locales/${language}/play.js`);
    words[language] = Object.fromEntries(LOADING_WORDS.map((key) => [key, all[key]]));
  }
  const contents = `
    import "./input/early.js";
    import { showFirstScreen } from "./app/first-screen.js";
    showFirstScreen(${JSON.stringify(words)});`;
  return bundleAsText({ stdin: { contents, resolveDir: "www/js" } });
}
