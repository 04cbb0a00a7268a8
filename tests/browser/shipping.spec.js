import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { filesIn } from "../../scripts/site/common.js";
import { Player } from "./support/player.js";
import { ROOT, serve } from "./support/server.js";
import { expect, FROZEN_LINKS, test } from "./support/test.js";

const PACKAGE = join(ROOT, "target/package");

let folder;
test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "snake-"));
});
test.afterEach(() => rmSync(folder, { recursive: true }));

function unzipInto(path) {
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(join(PACKAGE, "snake.zip"))))) {
    mkdirSync(dirname(join(folder, path, name)), { recursive: true });
    writeFileSync(join(folder, path, name), bytes);
  }
}

/** Eats the first apple of the classic game, knowing only what the page shows. */
async function eatByEye(page, frame = page) {
  await expect(frame.locator("body")).toHaveAttribute("data-phase", "ready");
  await frame.locator("#game").click();
  for (const key of ["ArrowUp", "ArrowLeft"]) {
    await page.keyboard.press(key);
    await frame.evaluate(() => probe.run(610));
  }
  await frame.evaluate(() => probe.run(2000));
  await expect(frame.locator("#card")).toContainText("New best: 1");
  await frame.getByRole("button", { name: "Records" }).click();
  await expect(frame.getByRole("dialog")).toContainText("Best 1");
}

test("snake.html plays from a file, and asks for nothing else", async ({ page }) => {
  const file = join(folder, "my snake.html");
  copyFileSync(join(PACKAGE, "snake.html"), file);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const { url } = await Player.at(page, pathToFileURL(file).href);
  await page.goto(`${url}?seed=1`);
  await eatByEye(page);
  await page.goto(`${url}#replay=${FROZEN_LINKS[0].link}`);
  await expect(page.locator("#standing")).toHaveText("Challenge");
  await expect(page.locator("#best")).toHaveText("1");
  expect(requests.filter((asked) => !asked.startsWith("data:"))).toEqual([`${url}?seed=1`, url]);
});

test("the zip plays from a sub-path", async ({ page }) => {
  unzipInto("games/snake");
  const site = await serve(folder);
  await (await Player.at(page, `${site.url}games/snake/`)).open("?seed=1");
  await eatByEye(page);
  site.stop();
});

test("the zip's page, opened as a file, moves to the single file", async ({ page }) => {
  unzipInto("game");
  const { url } = await Player.at(page, pathToFileURL(join(folder, "game/index.html")).href);
  await page.goto(`${url}?seed=1`, { waitUntil: "commit" });
  await page.waitForURL(/game.snake\.html\?seed=1$/);
  await eatByEye(page);
});

/** Frames the zip's game from another origin, and gives the frame once the game is ready. */
async function framed(page, attributes) {
  unzipInto("game");
  const [host, site] = [await serve(folder), await serve(folder)];
  page.on("close", () => [host, site].map((server) => server.stop()));
  const tag = `<iframe src="${site.url}game/index.html?seed=1" width="440" height="700" ${attributes}></iframe>`;
  writeFileSync(join(folder, "index.html"), tag);
  await Player.at(page, host.url);
  await page.goto(host.url);
  await page.frameLocator("iframe").locator('[data-phase="ready"]').waitFor();
  return page.frames()[1];
}

test("the zip plays inside another site's frame", async ({ page }) => {
  await eatByEye(page, await framed(page, ""));
});

test("a frame that allows only scripts plays, opens a pasted link and exports", async ({
  page,
}) => {
  const frame = await framed(page, 'sandbox="allow-scripts"');
  await eatByEye(page, frame);

  const dialog = frame.getByRole("dialog");
  await dialog.getByRole("button", { name: "Export" }).first().click();
  await expect(dialog).toContainText("allow-downloads");
  const exported = JSON.parse(await dialog.getByRole("textbox", { name: ".json" }).inputValue());
  expect(exported.setups[0].top[0].score).toBe(1);

  await frame.locator("#link").fill(`#replay=${FROZEN_LINKS[0].link}`);
  await frame.locator("#link").press("Enter");
  await expect(frame.locator("#standing")).toHaveText("Challenge");
});

test("files that a file manager left are not part of the site", () => {
  mkdirSync(join(folder, "icons"));
  for (const name of [".DS_Store", "icons/.DS_Store", "icons/Thumbs.db", "icons/icon.svg"]) {
    writeFileSync(join(folder, name), "");
  }
  expect(filesIn(folder).map(([path]) => path)).toEqual(["icons/icon.svg"]);
});

test("the site's policy refuses inline scripts", async ({ player, page, mishaps }) => {
  await player.open();
  const hasRun = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "ran = true" }));
    return "ran" in window;
  });
  expect(hasRun).toBe(false);
  await expect.poll(() => mishaps.splice(0).join()).toContain("Content Security Policy");
});

test("a link has a preview, whose picture the game itself never fetches", async ({
  player,
  page,
  site,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await player.open();
  const name = await page.locator('[property="og:image"]').getAttribute("content");
  const png = Buffer.from(await (await fetch(site.url + name)).arrayBuffer());
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
  expect(asked).not.toContain(site.url + name);
  expect(await (await fetch(`${site.url}service-worker.js`)).text()).not.toContain(name);
});
