// The system's WebKit, through W3C WebDriver.

import { spawn } from "node:child_process";
import { expect } from "@playwright/test";
import { webkitCommand } from "../browsers.js";
import { serve } from "../server.js";

/** WebDriver's characters for the keys that type none. */
const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE006",
  Escape: "\uE00C",
  Space: " ",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

async function freePort() {
  const site = await serve();
  site.stop();
  return new URL(site.url).port;
}

/** Sends a command: a GET, or a POST if it has a body. */
async function send(address, body, method = body ? "POST" : "GET") {
  const response = await fetch(address, { method, body: JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) {
    throw new Error(`${address}: ${value.error}: ${value.message}`);
  }
  return value;
}

async function startSession() {
  const port = await freePort();
  const [program, ...options] = [...webkitCommand(), `--port=${port}`];
  // A group of its own, so that the screen and the browser end with the driver.
  const driver = spawn(program, options, { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  const root = `http://127.0.0.1:${port}`;
  try {
    await expect(() => send(`${root}/status`)).toPass({ intervals: [100], timeout: 60_000 });
    const { sessionId } = await send(`${root}/session`, { capabilities: {} });
    return { session: `${root}/session/${sessionId}`, stop };
  } catch (error) {
    stop();
    throw error;
  }
}

export async function launchWebKit() {
  const { session, stop } = await startSession();

  async function find(selector) {
    const found = await send(`${session}/element`, { using: "css selector", value: selector });
    return `${session}/element/${Object.values(found)[0]}`;
  }

  function press(key) {
    const actions = ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
    return send(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    // The driver's own Back waits for the page. A script sent while the page changes gets no answer.
    back: () => send(`${session}/back`, {}),
    url: () => send(`${session}/url`),
    evaluate: (act, argument) =>
      send(`${session}/execute/sync`, {
        script: `return (${act})(...arguments)`,
        args: [argument],
      }),
    keyboard: { press },
    click: async (selector) => send(`${await find(selector)}/click`, {}),
    upload: async (selector, text) => send(`${await find(selector)}/value`, { text }),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}
