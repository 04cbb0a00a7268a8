import { cpSync } from "node:fs";
import { join } from "node:path";
import { alteredBuild } from "./support/builds.js";
import { Player } from "./support/player.js";
import { DIST, serve } from "./support/server.js";
import { expect, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

function nextBuild(folder, name = "next") {
  return alteredBuild(folder, {
    "index.html": `<!-- ${name} -->`,
    "snake.js": `window.build = "${name}";`,
  });
}

async function firstVisit(page) {
  const site = await serve();
  const player = await Player.at(page, site.url);
  await player.open("?seed=1");
  await expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");
  return { site, player };
}

/** Resolves with the state that the newly found worker comes to. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const { installing: worker } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    return worker.state;
  });
}

/** Which builds the HTML and the script are from. */
function versions(page) {
  return page
    .evaluate(() => [document.lastChild.data?.trim() ?? "first", window.build ?? "first"])
    .catch(() => "reloading");
}

/** Whether each cache holds a build, oldest first. */
function filledCaches(page) {
  return page.evaluate(async () => {
    const holdsPage = async (cacheName) => Boolean(await caches.match("index.html", { cacheName }));
    return Promise.all((await caches.keys()).map(holdsPage));
  });
}

function isUpdateWaiting(page) {
  return page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
}

function deleteCaches(page) {
  return page.evaluate(async () => {
    await Promise.all((await caches.keys()).map((name) => caches.delete(name)));
  });
}

async function expectOfflinePlay({ site, player }, build) {
  site.stop();
  await player.page.reload();
  await expect.poll(() => versions(player.page)).toEqual([build, build]);
  await expect(player.page.locator("body")).toHaveAttribute("data-phase", "ready");
}

test("after one visit the game and its menus run with the server stopped", async ({ page }) => {
  const { site, player } = await firstVisit(page);
  site.stop();
  await player.open("?preset=neon&seed=1");
  await player.eat(10);
  await player.menu("settings");
  await page.getByLabel("Language").selectOption("zh-Hans");
  await expect(page.locator("#title")).toHaveText("初出茅庐");
});

test("the browser finds the manifest fit to install", async ({ page }) => {
  const { site } = await firstVisit(page);
  const session = await page.context().newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  site.stop();
});

test("an update swaps every file at once, and never in a game", async ({ page, context }, info) => {
  const { site, player } = await firstVisit(page);
  await player.eat(1);
  site.folder = nextBuild(info.outputPath("next"));
  expect(await lookForUpdate(page)).toBe("installed");

  const otherTab = await Player.at(await context.newPage(), site.url);
  await otherTab.open();
  expect(await versions(otherTab.page)).toEqual(["first", "first"]);
  await otherTab.page.close();
  await player.eat(2);
  expect(await versions(page)).toEqual(["first", "first"]);

  await page.reload();
  await expect.poll(() => versions(page)).toEqual(["next", "next"]);
  await expect(player.score).toHaveText("2");
  await expect.poll(() => page.evaluate(() => caches.keys())).toHaveLength(1);
  site.stop();
});

test("a half-uploaded update is not taken", async ({ page }, info) => {
  const { site, player } = await firstVisit(page);
  site.folder = nextBuild(info.outputPath("next"));
  cpSync(join(DIST, "snake.js"), join(site.folder, "snake.js"));
  expect(await lookForUpdate(page)).toBe("redundant");
  await player.reload();
  expect(await versions(page)).toEqual(["first", "first"]);
  site.stop();
});

test("a build that takes over spares the one that is arriving", async ({ page }, info) => {
  const { site, player } = await firstVisit(page);
  site.folder = nextBuild(info.outputPath("next"));
  expect(await lookForUpdate(page)).toBe("installed");

  site.folder = nextBuild(info.outputPath("last"), "last");
  const release = site.holdBack("/snake_bg.wasm");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect.poll(() => filledCaches(page)).toEqual([true, true, false]);
  await page.reload();
  await expect.poll(() => versions(page)).toEqual(["next", "next"]);
  release();
  await expect.poll(() => filledCaches(page)).toEqual([true, true]);
  await expect.poll(() => isUpdateWaiting(page)).toBe(true);
  await expectOfflinePlay({ site, player }, "last");
});

test("a deleted cache is filled again by the next visit", async ({ page }) => {
  const visit = await firstVisit(page);
  await deleteCaches(page);
  await visit.player.reload();
  await expect.poll(() => filledCaches(page)).toEqual([true]);
  await expectOfflinePlay(visit, "first");
});

test("offline play returns if the cache is deleted and the site moves on", async ({
  page,
}, info) => {
  const visit = await firstVisit(page);
  await deleteCaches(page);
  visit.site.folder = nextBuild(info.outputPath("next"));
  expect(await lookForUpdate(page)).toBe("installed");
  await expectOfflinePlay(visit, "next");
});
