import { expect, test } from "./support/test.js";

for (const deviceScaleFactor of [1, 1.25, 2, 3]) {
  test.describe(`at a pixel ratio of ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor });

    test("the screen shows the canvas pixel for pixel, with no blended edge", async ({
      player,
      page,
    }) => {
      await player.open("?size=13&seed=1");
      await page.evaluate(() => {
        document.getElementById("prompt").style.visibility = "hidden";
      });
      const shot = await page.screenshot();
      const { side, drawn, shown } = await page.evaluate(
        async (bytes) => {
          const canvas = document.getElementById("game");
          const { x, y } = canvas.getBoundingClientRect();
          const colours = (image, left, top) => {
            const context = new OffscreenCanvas(canvas.width, canvas.width).getContext("2d");
            context.drawImage(image, -left, -top);
            // The outermost pixels depend on how the browser rounds the board's place and corners.
            const margin = Math.ceil(2 * devicePixelRatio);
            const inner = canvas.width - 2 * margin;
            const { data } = context.getImageData(margin, margin, inner, inner);
            return [...new Set(new Uint32Array(data.buffer))].sort();
          };
          const screen = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const place = [x, y].map((at) => Math.round(at * devicePixelRatio));
          return {
            side: canvas.width,
            drawn: colours(canvas, 0, 0),
            shown: colours(screen, ...place),
          };
        },
        [...shot],
      );
      expect(side).toBe(400 * deviceScaleFactor);
      expect(drawn.length).toBeLessThan(40);
      expect(shown).toEqual(drawn);
    });
  });
}

test("any theme can be chosen for any preset", async ({ player, page }) => {
  await player.open("?preset=go&seed=1");
  await player.menu("settings");
  const pictures = new Set();
  for (const theme of ["classic", "neon", "pocket", "arcade", "go", "contrast"]) {
    await page.getByLabel("Theme").selectOption(theme);
    pictures.add(await player.picture());
  }
  expect(pictures.size).toBe(6);
});

test("night and the snake's colour are chosen in Settings, and kept", async ({ player, page }) => {
  await player.open("?seed=1");
  const pictures = [await player.picture()];
  await player.menu("settings");
  await page.getByLabel("Day or night").selectOption("night");
  pictures.push(await player.picture());
  await page.getByLabel("Pink").check();
  pictures.push(await player.picture());
  expect(new Set(pictures).size).toBe(3);
  await player.reload();
  expect(await player.picture()).toBe(pictures[2]);
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(11, 26, 40)");
});

test("the frame is dashed where the board wraps, and shows the focus", async ({ player, page }) => {
  await player.open();
  await expect(page.locator("#board")).toHaveCSS("border-top-style", "solid");
  await player.open("?edges=wrap");
  await expect(page.locator("#board")).toHaveCSS("border-top-style", "dashed");
  await player.press("up", "p");
  await expect(page.locator("#game")).toHaveCSS("outline", /solid 3px|3px solid/);
});

test("system colours leave the bar, the main button and a choice plain", async ({
  player,
  page,
}) => {
  await page.emulateMedia({ forcedColors: "active" });
  await player.open("?size=10&apples=10&seed=1");
  const bar = () => page.locator("#rank-bar").screenshot();
  const empty = await bar();
  await player.eat(3);
  await player.press("p");
  await page.locator("#card").evaluate((card) => card.toggleAttribute("hidden", true));
  expect(await bar()).not.toEqual(empty);
  await player.rulesForm();
  await expect(player.dialog.locator(".primary")).toHaveCSS("border-top-width", "3px");
  const tile = () => page.locator(".tile", { hasText: "Twin" }).screenshot();
  const unchosen = await tile();
  await page.getByLabel("Twin", { exact: true }).check();
  expect(await tile()).not.toEqual(unchosen);
});

test("the Daily has a dot until it has been played", async ({ player, page }) => {
  await player.open();
  const daily = page.locator("[data-menu=daily]");
  await expect(daily).toHaveClass("due");
  await player.menu("daily");
  await player.click("Play today’s game");
  await player.eat(1);
  await player.press("r");
  await expect(daily).not.toHaveClass("due");
});
