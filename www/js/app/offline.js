// The page's side of the service worker. Only a release build has a manifest, and a worker.

/** A worker that does not answer must not keep anyone from playing. */
const PATIENCE_MS = 1000;

function workers() {
  return document.querySelector('link[rel="manifest"]') ? navigator.serviceWorker : undefined;
}

/** Whether a reload would interrupt nothing. */
let isIdle = () => true;

/** @param {import("../game/play.js").Play} play */
export async function keepForOffline(play) {
  isIdle = () => play.status.phase === "ready";
  try {
    await workers()?.register("service-worker.js");
  } catch {
    // Private windows and sandboxed frames refuse workers. The game then needs the network.
  }
}

/**
 * Moves to a build that was downloaded on an earlier visit, before any game has begun. Call it when
 * nothing is loading: Chromium puts a swap off for minutes if the old worker is asked for a file.
 */
export async function takeWaitingUpdate() {
  await Promise.race([
    askWaitingWorker().catch(() => {}),
    new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
  ]);
}

async function askWaitingWorker() {
  const container = workers();
  const waiting = container?.controller && (await container.getRegistration())?.waiting;
  if (waiting) {
    container.addEventListener("controllerchange", () => {
      if (isIdle()) {
        location.reload();
      }
    });
    // The worker either takes over, or answers that another tab is using this build.
    await new Promise((resolve) => {
      container.onmessage = resolve;
      waiting.postMessage("take over");
    });
  }
}
