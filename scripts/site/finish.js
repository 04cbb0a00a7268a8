// Turns Trunk's output into the release site: bundled, with a strict policy and a service worker.

import { copyFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { bundle, filesIn, hash, pageWith, policyTag } from "./common.js";
import { firstScript, firstStyle } from "./first-response.js";
import { singleFile } from "./single-file.js";

const BOOT = "www/js/app/boot.js";
const PREVIEW = "preview.png";

/** Bots import snake.js too, so it stays a file of its own. @type {import("esbuild").Plugin} */
const keepSnakeApart = {
  name: "keep snake.js apart",
  setup(build) {
    build.onResolve({ filter: /\/snake\.js$/ }, () => ({ path: "../snake.js", external: true }));
  },
};

/**
 * esbuild makes a file for each set of entries that share some code. If the late entries share all
 * that play needs, it is one file, and not eight.
 * @type {import("esbuild").Plugin}
 */
const keepPlayTogether = {
  name: "keep play together",
  setup(build) {
    build.onLoad({ filter: /www.js.(menus|editor)./ }, ({ path }) => ({
      contents: `import ${JSON.stringify(resolve(BOOT))};${readFileSync(path, "utf8")}`,
    }));
  },
};

/** @returns {Promise<string[]>} The modules that play needs, for the page to fetch at once. */
async function bundleScripts() {
  rmSync("dist/js", { recursive: true });
  const { metafile } = await bundle({
    entryPoints: ["www/js/main.js"],
    outdir: "dist/js",
    splitting: true,
    metafile: true,
    plugins: [keepSnakeApart, keepPlayTogether],
  });
  await bundle({ entryPoints: ["dist/snake.js"], outfile: "dist/snake.js", allowOverwrite: true });
  const modules = staticImports(BOOT, metafile?.outputs ?? {});
  return ["snake.js", ...modules.map((path) => relative("dist", path))];
}

/**
 * The bundled files that a module cannot run without, its own included.
 * @param {string} source @param {import("esbuild").Metafile["outputs"]} outputs
 */
function staticImports(source, outputs) {
  const found = new Set(Object.keys(outputs).filter((path) => outputs[path].entryPoint === source));
  for (const file of found) {
    for (const { path, kind, external } of outputs[file].imports) {
      if (kind === "import-statement" && !external) {
        found.add(path);
      }
    }
  }
  return [...found];
}

/** @param {string[]} modules */
async function writePage(modules) {
  const [script, style] = [await firstScript(), await firstStyle()];
  const page = pageWith([
    policyTag({
      "script-src": `'self' '${hash(script)}' 'wasm-unsafe-eval'`,
      "style-src": `'self' '${hash(style)}'`,
      "img-src": "'self' data:",
      "connect-src": "'self'",
      "manifest-src": "'self'",
    }),
    '<link rel="icon" href="icons/icon.svg">',
    '<link rel="apple-touch-icon" href="icons/icon-192.png">',
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link id="single-file" rel="alternate" href="snake.html">',
    `<style>${style}</style>`,
    '<link id="dialog-styles" rel="stylesheet" href="menus.css" disabled>',
    '<link id="wasm" rel="preload" href="snake_bg.wasm" as="fetch" crossorigin>',
    ...modules.map((path) => `<link rel="modulepreload" href="${path}">`),
    `<script type="module">${script}</script>`,
    '<script defer src="js/main.js"></script>',
  ]);
  const site = process.env.SITE_URL?.replace(/\/*$/, "/");
  const picture = site ? new URL(PREVIEW, site).href : PREVIEW;
  writeFileSync(
    "dist/index.html",
    page.replace(PREVIEW, () => picture),
  );
}

async function writeServiceWorker() {
  const kept = filesIn("dist").filter(([path]) => !/\.d\.ts$|^package\.json$/.test(path));
  const files = Object.fromEntries(kept.map(([path, bytes]) => [path, hash(bytes)]));
  await bundle({
    entryPoints: ["www/service-worker.js"],
    outdir: "dist",
    format: "iife",
    define: { BUILD: JSON.stringify({ files, name: hash(JSON.stringify(files)) }) },
  });
}

// Tells Node that snake.js is a module.
writeFileSync("dist/package.json", '{ "type": "module" }\n');
await writePage(await bundleScripts());
await bundle({
  entryPoints: ["www/menus.css"],
  outdir: "dist",
  loader: { ".png": "file" },
  assetNames: "art/[name]",
});
rmSync("dist/style.css");
rmSync("dist/styles", { recursive: true });
rmSync("dist/levels", { recursive: true });
rmSync("dist/snake_bg.wasm.d.ts", { force: true });
copyFileSync("www/manifest.webmanifest", "dist/manifest.webmanifest");
await writeServiceWorker();
// Offline play needs neither of these, so they come after the list of what the worker keeps.
writeFileSync("dist/snake.html", await singleFile());
copyFileSync(`www/${PREVIEW}`, `dist/${PREVIEW}`);
