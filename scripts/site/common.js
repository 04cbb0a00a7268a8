// What the site and the single file are both made with.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/** What file managers and editors leave behind. */
const STRAY_FILE = /(^|\/)(\.|Thumbs\.db$|desktop\.ini$)|~$/i;

/** One script, in place of a request for each level. @type {import("esbuild").Plugin} */
const takeLevelsIn = {
  name: "take the levels in",
  setup(build) {
    build.onLoad({ filter: /level-files\.js$/ }, () => {
      /** @type {string[]} */
      const paths = JSON.parse(readFileSync("www/levels/index.json", "utf8"));
      const files = paths.map((path) => [path, readFileSync(`www/levels/${path}`, "utf8")]);
      const released = readFileSync("www/levels/released.json", "utf8");
      return {
        contents: `export const levelFiles = async () => ${JSON.stringify(files)};
          export const releasedLevels = async () => ${released};`,
      };
    });
  },
};

/** @param {import("esbuild").BuildOptions} options */
export function bundle(options) {
  return build({
    bundle: true,
    minify: true,
    format: "esm",
    charset: "utf8",
    target: ["es2022", "safari17", "ios17"],
    logLevel: "warning",
    ...options,
    plugins: [takeLevelsIn, ...(options.plugins ?? [])],
  });
}

/** @param {import("esbuild").BuildOptions} options */
export async function bundleAsText(options) {
  const { outputFiles = [] } = await bundle({ ...options, write: false });
  return outputFiles[0].text;
}

/** As a Content-Security-Policy or an integrity check names it. @param {string | Buffer} content */
export function hash(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/** A policy that forbids all but what is listed. @param {Record<string, string>} allowed */
export function policyTag(allowed) {
  const rules = {
    "default-src": "'none'",
    "base-uri": "'none'",
    "form-action": "'none'",
    ...allowed,
  };
  const policy = Object.entries(rules).map((rule) => rule.join(" "));
  return `<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">`;
}

/**
 * Leaves out stray files such as .DS_Store: many hosts refuse to serve them, and the service worker
 * keeps a build only if every listed file arrives.
 * @param {string} folder @returns {[string, Buffer][]} Each file's path in the folder, and its bytes.
 */
export function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter(
    (path) => !STRAY_FILE.test(path) && statSync(join(folder, path)).isFile(),
  );
  return files.map((path) => [path, readFileSync(join(folder, path))]);
}

/** The page's HTML, with these tags in place of the head's links and scripts. @param {string[]} tags */
export function pageWith(tags) {
  return readFileSync("www/index.html", "utf8")
    .replace(/^\s*(<link|<script|<!--).*\n/gm, "")
    .replace(/^ +/gm, "")
    .replace("</head>", () => `${tags.join("\n")}\n</head>`);
}
