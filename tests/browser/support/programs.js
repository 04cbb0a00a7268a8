// Running the examples, as their readers would.

import { spawnSync } from "node:child_process";
import { ROOT } from "./server.js";

/** Cargo may have to build one first. */
export const TIME_TO_BUILD = 600_000;

/** What a command prints, run from the repository's folder. It throws if the command fails. */
export function run(command, input) {
  const options = { cwd: ROOT, shell: true, encoding: "utf8", input };
  const { status, stdout, stderr } = spawnSync(command, options);
  if (status !== 0) throw new Error(`${command} failed:\n${stderr}`);
  return stdout;
}
