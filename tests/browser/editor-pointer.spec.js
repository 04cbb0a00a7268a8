// The editor's map under every button of a mouse, a pen, a palm and fingers.

import { Drawer } from "./support/drawer.js";
import { expect, test } from "./support/test.js";

const CTRL = 2;
const ALT = 1;
const SHIFT = 8;
const BITS = { none: 0, left: 1, right: 2, middle: 4, back: 8, forward: 16 };

/** Input as the browser gets it from the system. A place is a cell, or a point off the map. */
async function devices(drawer) {
  const session = await drawer.page.context().newCDPSession(drawer.page);
  const pointOf = (place) => (Array.isArray(place) ? drawer.middleOf(place) : place);
  const pointer =
    (pointerType) =>
    async (action, place, button = "left", more = {}) => {
      const buttons = action === "Released" ? 0 : BITS[button];
      const details = { pointerType, button, buttons, clickCount: 1, ...more };
      const event = { type: `mouse${action}`, ...(await pointOf(place)), ...details };
      await session.send("Input.dispatchMouseEvent", event);
    };
  async function touch(action, ...places) {
    const points = places.map(async (place, id) => ({ id, ...(await pointOf(place)) }));
    const touchPoints = await Promise.all(points);
    await session.send("Input.dispatchTouchEvent", { type: `touch${action}`, touchPoints });
  }
  const mouse = pointer("mouse");
  async function drag(from, to, button, more) {
    await mouse("Pressed", from, button, more);
    await mouse("Moved", to, button, more);
    await mouse("Released", to, button, more);
  }
  await drawer.player.wait(1000, 1);
  return { mouse, pen: pointer("pen"), touch, drag };
}

test("a stroke that is taken back leaves no wall, and keeps Redo", async ({ player, page }) => {
  const drawer = await Drawer.making(player);
  const { mouse, drag } = await devices(drawer);
  await drag([0, 0], [1, 0]);
  await drag([8, 0], [8, 0]);
  await player.press("z");
  for (const takeBack of [
    () => page.keyboard.press("Control+z"),
    () => page.keyboard.press("Escape"),
    () => mouse("Pressed", [4, 0], "right", { buttons: 3 }),
    () => drawer.map.dispatchEvent("pointercancel", { pointerId: 1 }),
  ]) {
    await mouse("Pressed", [3, 0]);
    await mouse("Moved", [4, 0]);
    await takeBack();
    await mouse("Moved", [6, 0]);
    await mouse("Released", [6, 0], "right", { buttons: 1 });
    await mouse("Released", [6, 0]);
    expect((await drawer.rows())[0]).toBe("##.......");
  }
  await player.click("Redo");
  expect((await drawer.rows())[0]).toBe("##......#");
});

test("each button and modifier does what it does in a drawing program", async ({
  player,
  page,
}) => {
  const drawer = await Drawer.making(player);
  const { mouse, pen, drag } = await devices(drawer);
  await drag([0, 0], [8, 0]);
  await drag([0, 0], [1, 0], "right");
  await drawer.brush("apple").click();
  await drag([3, 0], [3, 0], "left", { modifiers: CTRL });
  await pen("Pressed", [5, 0], "right");
  await pen("Released", [5, 0], "right");
  const { x: clientX, y: clientY } = await drawer.middleOf([7, 0]);
  const eraser = { pointerType: "pen", pointerId: 9, button: 5, clientX, clientY };
  await drawer.map.dispatchEvent("pointerdown", eraser);
  await drawer.map.dispatchEvent("pointerup", eraser);
  await drag([0, 1], [2, 1], "middle");
  await drag([0, 1], [2, 1], "forward");
  await drawer.map.dispatchEvent("pointerdown", { ...eraser, pointerType: "mouse", button: 3 });
  expect((await drawer.rows()).slice(0, 2)).toEqual(["..#.#.#.#", "........."]);

  await drag([2, 0], [2, 0], "left", { modifiers: ALT });
  await expect(drawer.brush("wall")).toHaveAttribute("aria-pressed", "true");
  await mouse("Pressed", [0, 1], "left", { modifiers: SHIFT });
  await mouse("Moved", [2, 2]);
  await mouse("Moved", [3, 1]);
  await page.evaluate(() => document.getElementById("map").releasePointerCapture(1));
  await mouse("Moved", [7, 1]);
  await mouse("Released", [7, 1]);
  expect((await drawer.rows()).slice(1, 3)).toEqual(["####.....", "........."]);
});

test("Ctrl and the wheel zoom, and the middle button moves the map", async ({ player }) => {
  const drawer = await Drawer.making(player);
  await drawer.type(`${".".repeat(30)}\n`.repeat(30));
  const { mouse, drag } = await devices(drawer);
  const fitted = await drawer.cellWidth();
  for (let notch = 0; notch < 3; notch++) {
    await mouse("Wheel", [15, 15], "none", { modifiers: CTRL, deltaX: 0, deltaY: -120 });
  }
  await expect.poll(() => drawer.cellWidth()).toBeGreaterThan(1.8 * fitted);
  const [from, to] = [await drawer.middleOf([15, 15]), await drawer.middleOf([17, 14])];
  await drag(from, to, "middle");
  expect((await drawer.middleOf([15, 15])).x).toBeCloseTo(to.x, -1);
});

test("Undo repeats while its button or its key is held", async ({ player, page }) => {
  const drawer = await Drawer.making(player);
  const { drag } = await devices(drawer);
  for (const column of [0, 1, 2, 3, 4]) await drag([column, 0], [column, 0]);
  await page.keyboard.down("z");
  await page.keyboard.down("z");
  await page.keyboard.up("z");
  expect((await drawer.rows())[0]).toBe("###......");
  await page.locator("#edit-undo").hover();
  await page.mouse.down();
  await player.wait(1000);
  await page.mouse.up();
  expect((await drawer.rows())[0]).toBe(".........");
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 768, height: 1024 }, hasTouch: true });

  test("a pinch paints nothing, wherever its fingers land", async ({ player }) => {
    const drawer = await Drawer.making(player);
    const { touch } = await devices(drawer);
    const { x, y } = await drawer.status.boundingBox();
    const outside = { x: x + 20, y: y + 10 };
    for (const [first, second] of [
      [[2, 0], outside],
      [outside, [2, 0]],
    ]) {
      await touch("Start", first);
      await touch("Start", first, second);
      await touch("End");
      await player.wait(1000, 1);
      expect((await drawer.rows())[0]).toBe(".........");
    }
  });

  test("a palm paints nothing before, during or just after a pen", async ({ player }) => {
    const drawer = await Drawer.making(player);
    const { pen, touch } = await devices(drawer);
    await touch("Start", [8, 0]);
    await pen("Pressed", [0, 0]);
    await touch("End");
    await touch("Start", [7, 0]);
    await pen("Moved", [2, 0]);
    await touch("End");
    await pen("Released", [2, 0]);
    await touch("Start", [6, 0]);
    await touch("End");
    expect((await drawer.rows())[0]).toBe("###......");
    await drawer.touch([[5, 0]]);
    expect((await drawer.rows())[0]).toBe("###..#...");
  });

  test("a palm paints nothing once a pen hovers", async ({ player }) => {
    const drawer = await Drawer.making(player);
    const { pen, touch } = await devices(drawer);
    await touch("Start", [8, 0]);
    await pen("Moved", [0, 0], "none");
    await touch("End");
    expect((await drawer.rows())[0]).toBe(".........");
  });

  test("a palm or a pinch presses no button, and a finger then does", async ({ player, page }) => {
    const drawer = await Drawer.making(player);
    const { pen, touch, drag } = await devices(drawer);
    const { x, y } = await page.locator("#edit-undo").boundingBox();
    const undo = { x: x + 20, y: y + 20 };
    await drag([0, 0], [2, 0]);
    const hover = () => pen("Moved", [4, 4], "none");
    const land = () => touch("Start", undo);
    for (const steps of [
      [hover, land],
      [land, hover],
      [() => touch("Start", [4, 4]), () => touch("Start", [4, 4], undo)],
      [land, () => touch("Start", undo, [4, 4])],
    ]) {
      for (const heldMs of [0, 1000]) {
        for (const step of steps) await step();
        await player.wait(heldMs);
        await touch("End");
        await player.wait(1000, 1);
        expect((await drawer.rows())[0]).toBe("###......");
      }
    }
    await page.locator("#edit-undo").tap();
    expect((await drawer.rows())[0]).toBe(".........");
  });
});
