// Copies of the release with small changes, which their own service worker accepts.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./server.js";

const hash = (text) => createHash("sha256").update(text).digest("base64");

/** Copies the release to a folder, with a text added to the end of each named file. */
export function alteredBuild(folder, additions) {
  cpSync(DIST, folder, { recursive: true });
  let worker = readFileSync(join(DIST, "service-worker.js"), "utf8");
  for (const [file, addition] of Object.entries(additions)) {
    const before = readFileSync(join(DIST, file), "utf8");
    writeFileSync(join(folder, file), before + addition);
    worker = worker.replace(hash(before), hash(before + addition));
  }
  const renamed = worker.replace('name:"', `name:"${hash(worker)}`);
  writeFileSync(join(folder, "service-worker.js"), renamed);
  return folder;
}
