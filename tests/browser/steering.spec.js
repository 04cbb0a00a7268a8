import { expect, test } from "./support/test.js";

/** Just after the first step, heading right from (11, 10). */
async function underWay(player, rules = "") {
  await player.open(`?seed=1&${rules}`);
  await player.press("right");
  await player.steps(1);
}

test("the page waits on the board for the first key", async ({ player }) => {
  await player.open();
  await player.wait(3000);
  expect(await player.state()).toMatchObject({ phase: "ready", steps: 0 });
  await expect(player.prompt).toHaveText("Press an arrow key");
  await expect(player.score).toHaveText("0");
  await expect(player.best).toHaveText("0");
});

for (const [name, keys, head] of [
  ["WASD steers too", ["w", "a"], [9, 9]],
  ["other keys take no place in the queue", ["x", "Shift", "up"], [11, 7]],
  ["Shift and Caps Lock change nothing", ["Shift+W"], [11, 7]],
]) {
  // No frame passes between these presses and releases.
  test(name, async ({ player }) => {
    await underWay(player);
    await player.press(...keys);
    await player.steps(3);
    expect(await player.head()).toEqual(head);
    expect(await player.phase()).toBe("running");
  });
}

test("Down and Space do not scroll a short window", async ({ player, page }) => {
  await page.setViewportSize({ width: 300, height: 250 });
  await player.open();
  await page.evaluate(() => {
    window.unclaimed = [];
    addEventListener("keydown", (event) => event.defaultPrevented || unclaimed.push(event.code));
  });
  // Starting brings the board into view, and there it stays.
  await player.press("Space", "down");
  await expect(page.locator("#game")).toBeInViewport({ ratio: 0.99 });
  const scrolled = await page.evaluate(() => scrollY);
  await player.press("down", "Space", "Space");
  expect(await page.evaluate(() => [unclaimed, scrollY])).toEqual([[], scrolled]);
});

test("the browser keeps its shortcuts, and a menu its arrows", async ({ player, page }) => {
  await player.open();
  const claimed = await page.evaluate(() =>
    [
      { code: "KeyR", ctrlKey: true },
      { code: "KeyR", metaKey: true },
      { code: "ArrowLeft", altKey: true },
      { code: "Tab" },
    ].filter((key) => !dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true }))),
  );
  expect(claimed).toEqual([]);

  await player.rulesForm();
  await page.getByRole("radio", { name: /^Classic/ }).focus();
  await player.press("down");
  await expect(page.getByRole("radio", { name: /^Neon/ })).toBeChecked();
  expect(await player.phase()).toBe("ready");
});

test("Space doubles the speed, until the window is left", async ({ player, page }) => {
  await underWay(player, "edges=wrap");
  await page.keyboard.down("Space");
  await player.wait(1000);
  expect((await player.state()).steps).toBe(17);

  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await player.press("right");
  await player.wait(1000);
  expect((await player.state()).steps).toBe(25);
});

for (const key of ["Space", "ArrowRight", "Enter"]) {
  test(`the result stays when ${key} is held through a crash`, async ({ player, page }) => {
    await player.open("?seed=1");
    await page.keyboard.down(key);
    await player.press("d");
    await player.crash();
    await page.keyboard.down(key);
    await page.keyboard.up(key);
    await player.wait(5000);
    expect(await player.phase()).toBe("over");
    await expect(player.card).toBeVisible();
    await expect(player.dialog).toHaveCount(0);
  });
}

test("a manual game takes one step for each key", async ({ player }) => {
  await player.open("?speed=manual&seed=1");
  await player.press("right", "right", "up");
  await player.wait(5000);
  expect(await player.head()).toEqual([12, 9]);
  expect(await player.page.evaluate(() => probe.framesWaiting())).toBe(0);
});

test("two players steer apart, and rounds are tallied", async ({ player }) => {
  await player.open("?players=2&seed=1");
  await expect(player.prompt).toContainText("W A S D");
  await player.setOff(2, "w");
  await player.crash();
  await expect(player.card).toContainText("Player 2 wins");

  await player.press("Enter");
  await player.setOff(2, "s", "up");
  await player.crash();
  await expect(player.card).toContainText("A draw");
  await expect(player.card).toContainText("Rounds 0 : 1");
});
