// How the scripts find their tools, on machines made of stand-ins.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "@playwright/test";
import { run } from "./support/programs.js";
import { ROOT } from "./support/server.js";

const SHELL_TOOLS = ["bash", "dirname", "uname", "sed", "grep", "sort", "mkdir"];

let home;
test.beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "snake-"));
  mkdirSync(join(home, "bin"));
  for (const name of SHELL_TOOLS) {
    symlinkSync(run(`command -v ${name}`).trim(), join(home, "bin", name));
  }
  program("bin/trunk", '[ $1 = --version ] && echo trunk 0.21.14 || echo "$NO_COLOR $(rustc -V)"');
  program("bin/cargo", 'echo "cargo $*" >&2');
});
test.afterEach(() => rmSync(home, { recursive: true }));

function program(path, code) {
  mkdirSync(dirname(join(home, path)), { recursive: true });
  writeFileSync(join(home, path), `#!/bin/sh\n${code}\n`, { mode: 0o755 });
}

function rustc(folder, version, hasWasmTarget) {
  const sysroot = join(home, folder, "sysroot");
  program(`${folder}/rustc`, `[ $1 = --print ] && echo ${sysroot} || echo rustc ${version}`);
  const target = `mkdir -p ${sysroot}/lib/rustlib/wasm32-unknown-unknown`;
  if (hasWasmTarget) run(target);
  return target;
}

function script(name, variables) {
  const env = { HOME: home, PATH: join(home, "bin"), ...variables };
  return spawnSync(join(ROOT, "scripts", name), { env, encoding: "utf8" });
}

test("NO_COLOR reaches Trunk as the one value that it takes", () => {
  rustc("bin", "1.100.0", true);
  expect(script("serve", { NO_COLOR: "1" }).stdout).toBe("true rustc 1.100.0\n");
});

test("rustup's Rust is used when another stands ahead of it", () => {
  rustc("bin", "1.95.0", false);
  const addTarget = rustc("toolchain", "1.90.0", false);
  program(".cargo/bin/rustup", `[ $1 = which ] && echo ${home}/toolchain/rustc || ${addTarget}`);
  const { stdout, stderr } = script("serve");
  expect(stdout).toContain("rustc 1.90.0");
  expect(stderr).toMatch(/install wasm-bindgen-cli .*--locked/);
});

test("a Rust or a Node that is too old is named", () => {
  rustc("bin", "1.9.0", true);
  expect(script("build").stderr).toContain("Install Rust 1.88 or later");
  rustc("bin", "1.88.0", true);
  program("bin/node", "echo v18.19.0");
  program("bin/npm", "exit 1");
  expect(script("build").stderr).toContain("Install Node.js 20.15 or later");
});
