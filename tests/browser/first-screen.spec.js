// What the first response shows, and what becomes of a press that comes before the game.

import { expect, test } from "./support/test.js";

/** Opens the page with the wasm held back, and returns what lets it through. */
async function openSlowly({ player, page, site }, address = "") {
  const release = site.holdBack("/snake_bg.wasm");
  await page.goto(site.url + address, { waitUntil: "commit" });
  await page.locator("body.scripted").waitFor();
  return async () => {
    release();
    await player.ready();
  };
}

const boardPicture = (page) =>
  page.locator("#board").evaluate((board) => getComputedStyle(board).backgroundImage);

/** In the page: how many of the canvas's colour values plainly differ from a picture's. */
async function countUnlike(cssUrl) {
  const image = Object.assign(new Image(), { src: cssUrl.slice(5, -2) });
  await image.decode();
  const [real, shown] = [document.getElementById("game"), image].map((source) => {
    const context = new OffscreenCanvas(400, 400).getContext("2d");
    context.drawImage(source, 0, 0);
    return context.getImageData(0, 0, 400, 400).data;
  });
  return real.filter((value, at) => Math.abs(value - shown[at]) > 3).length;
}

for (const colorScheme of ["light", "dark"]) {
  test(`the real board is like its picture, in ${colorScheme}`, async ({ player, page, site }) => {
    await page.emulateMedia({ colorScheme });
    const finish = await openSlowly({ player, page, site });
    await expect(page.locator("#loading")).toHaveText("Press an arrow key", { useInnerText: true });
    const [picture, box] = [await boardPicture(page), await page.locator("#game").boundingBox()];
    await finish();
    expect(await page.locator("#game").boundingBox()).toEqual(box);
    expect(await page.evaluate(countUnlike, picture)).toBe(0);
  });
}

test("no board is shown where another may open", async ({ player, page, site }) => {
  for (const address of ["?size=10", "#puzzle"]) {
    const finish = await openSlowly({ player, page, site }, address);
    expect(await boardPicture(page)).toBe("none");
    await finish();
  }
  await player.open("?size=10");
  await player.press("up");
  await player.steps(2);
  await player.press("p");
  const finish = await openSlowly({ player, page, site });
  expect(await boardPicture(page)).toBe("none");
  await finish();
});

test.describe("in Russian", () => {
  test.use({ locale: "ru-RU" });

  test("an early arrow is heard, and starts the game after a look", async ({
    player,
    page,
    site,
  }) => {
    const finish = await openSlowly({ player, page, site });
    await player.press("down", "up");
    await expect(page.getByText("Приготовьтесь")).toBeVisible();
    await player.wait(5000);
    await finish();
    expect(await player.phase()).toBe("ready");
    await player.wait(600);
    expect(await player.head()).toEqual([10, 9]);
    await expect(page.locator("#loading")).toBeHidden();
  });
});

test("an early arrow that points backward starts the game too", async ({ player, page, site }) => {
  const finish = await openSlowly({ player, page, site });
  await player.press("left");
  await finish();
  await player.wait(700);
  expect(await player.phase()).toBe("running");
});

test("an early arrow gives way to a later one, and to leaving", async ({ player, page, site }) => {
  let finish = await openSlowly({ player, page, site }, "?seed=1");
  await player.press("up");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await finish();
  await player.wait(1000);
  expect(await player.phase()).toBe("ready");

  finish = await openSlowly({ player, page, site }, "?seed=2");
  await player.press("up");
  await finish();
  await player.press("right");
  await player.wait(700);
  expect((await player.head())[1]).toBe(10);
});

test("an early arrow does not resume a saved game", async ({ player, page, site }) => {
  await player.open();
  await player.press("up");
  await player.steps(2);
  await player.press("p");
  const finish = await openSlowly({ player, page, site });
  await player.press("left");
  await finish();
  await player.wait(1000);
  expect(await player.phase()).toBe("paused");
});
