// The wasm module drawing on canvases of its caller's.

import { expect, test } from "./support/test.js";

test("a wrong context is refused, and any real one is drawn on", async ({ player, page }) => {
  await player.open();
  const { errors, pixel } = await page.evaluate(async () => {
    const { Game } = await import("./snake.js");
    const game = new Game("seed=1");
    const canvas = document.createElement("canvas");
    const errors = [null, canvas, canvas.getContext("bitmaprenderer")].map((wrong) => {
      try {
        return game.draw(wrong);
      } catch (error) {
        return error.message;
      }
    });
    game.step();
    game.setLook("classic night", true, false);
    const context = new OffscreenCanvas(400, 400).getContext("2d");
    game.draw(context);
    return { errors, pixel: [...context.getImageData(0, 0, 1, 1).data] };
  });
  expect(errors).toEqual(Array(3).fill("draw needs a canvas's 2D context"));
  expect(pixel).toEqual([0x25, 0x46, 0x5c, 0xff]);
});

test("the floor that is kept between frames is never another game's", async ({ player, page }) => {
  await player.open();
  const pictures = await page.evaluate(async () => {
    const { Game } = await import("./snake.js");
    // As many blocks in each, in different places.
    const games = [1, 2].map((seed) => {
      const game = new Game(`size=10&modes=blocks&seed=${seed}`);
      game.setAutopilot(true);
      while (game.state().walls.length < 1) game.step();
      return game;
    });
    const canvas = Object.assign(document.createElement("canvas"), { width: 200, height: 200 });
    const picture = (game) => {
      game.draw(canvas.getContext("2d"));
      return canvas.toDataURL();
    };
    const [, afterAnother] = games.map(picture);
    games[1].setLook("classic", false, false);
    return { afterAnother, afresh: picture(games[1]) };
  });
  expect(pictures.afterAnother).toBe(pictures.afresh);
});
