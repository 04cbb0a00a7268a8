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
            // The outermost pixels depend on how the browser rounds the board's place.
            const { data } = context.getImageData(2, 2, canvas.width - 4, canvas.width - 4);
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
