// Making a level with gravity, on the smallest phone and with keys alone.

import { Drawer } from "./support/drawer.js";
import { expect, test } from "./support/test.js";

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 454 }, hasTouch: true, isMobile: true });

  test("a finger draws a snake and its ground, and a fall shows at once", async ({
    player,
    page,
  }) => {
    const drawer = await Drawer.making(player);
    const ringed = page.locator("#map .fault");
    await page.locator("#gravity").tap();
    await expect(drawer.status).toContainText("would fall");
    await drawer.brush("start").tap();
    await drawer.touch([[1, 6]], [[4, 6]]);
    await expect(ringed).toHaveCount(4);
    await drawer.brush("thorn").tap();
    await drawer.touch([[1, 7]], [[3, 7]]);
    await expect(ringed).toHaveCount(4);
    await drawer.brush("wall").tap();
    await drawer.touch([[4, 7]]);
    await expect(ringed).toHaveCount(0);
    expect(await drawer.text()).toMatch(/^gravity: on\nshape: LLL\n\n/);
    expect((await drawer.rows()).slice(6, 8)).toEqual(["....@....", ".XXX#...."]);
  });
});

test("keys draw a bent snake, and a look keeps the solution", async ({ player, page }) => {
  const drawer = await Drawer.making(player);
  await drawer.tabTo("#gravity");
  await drawer.map.focus();
  await player.press("down", "#", "up", "up", "right", "right", "e", "left", "left", "@", "down");
  await page.keyboard.down("Space");
  await player.press("up", "right");
  await page.keyboard.up("Space");
  await player.press("left");
  await expect(page.locator("#editor .unseen[role=status]")).toContainText("Snake’s body");
  await drawer.test();
  await player.press("right");
  await player.wait(2000);
  await player.press("Escape");
  await expect(drawer.status).toHaveText("Solved in 1 step ✓");

  await player.click("Rules", player.dialog);
  await expect(page.locator("[name=speed], [name=modes], [name=edges]")).toHaveCount(0);
  await expect(page.getByRole("radio", { name: "Cliffs" })).toBeChecked();
  await page.getByRole("radio", { name: "Temple" }).check();
  expect(await drawer.text()).toMatch(/^look: temple\ngravity: on\nshape: LD\nsolution: R\n/);
});
