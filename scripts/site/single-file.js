// The whole game as one HTML file, which needs no server.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { bundleAsText, filesIn, hash, pageWith, policyTag } from "./common.js";

/** @type {import("esbuild").Plugin} */
const takeSnakeIn = {
  name: "take snake.js in",
  setup(build) {
    build.onResolve({ filter: /\/snake\.js$/ }, () => ({ path: resolve("dist/snake.js") }));
  },
};

/** @type {import("esbuild").Plugin} */
const takePuzzlesIn = {
  name: "take the puzzles in",
  setup(build) {
    build.onLoad({ filter: /puzzle-files\.js$/ }, () => {
      const files = filesIn("www/puzzles").map(([path, bytes]) => [path, String(bytes)]);
      return {
        contents: `const files = new Map(${JSON.stringify(files)});
          export const fetchMonth = async (name) => files.get(name + ".txt");`,
      };
    });
  },
};

/** @param {string} type @param {string} path */
function dataUrl(type, path) {
  return `data:${type};base64,${readFileSync(path, "base64")}`;
}

export async function singleFile() {
  const script = await bundleAsText({
    entryPoints: ["www/js/main.js"],
    plugins: [takeSnakeIn, takePuzzlesIn],
  });
  const style = await bundleAsText({
    stdin: {
      contents: '@import "style.css"; @import "menus.css";',
      loader: "css",
      resolveDir: "www",
    },
    loader: { ".png": "dataurl" },
  });
  return pageWith([
    policyTag({
      "script-src": `'${hash(script)}' 'wasm-unsafe-eval'`,
      "style-src": `'${hash(style)}'`,
      "img-src": "data:",
      "connect-src": "data:",
    }),
    `<link rel="icon" href="${dataUrl("image/svg+xml", "dist/icons/icon.svg")}">`,
    `<link id="wasm" href="${dataUrl("application/wasm", "dist/snake_bg.wasm")}">`,
    `<style id="dialog-styles">${style}</style>`,
    `<script type="module">${script}</script>`,
  ]);
}
