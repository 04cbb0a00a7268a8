import { PUZZLE, resize } from "./support/screens.js";
import { expect, frozen, PHONE, test } from "./support/test.js";

test.use(PHONE);

/** Real touches, which Playwright has only taps for. */
async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  const send = (type, points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map(([x, y], id) => ({ x, y, id })),
    });
  return {
    land: (...points) => send("touchStart", points),
    async move(...points) {
      // Moves are handed to the page with its next real frame.
      await page.evaluate(() => {
        window.moved = new Promise((resolve) => addEventListener("pointermove", resolve));
      });
      await send("touchMove", points);
      await page.evaluate(() => moved);
    },
    lift: () => send("touchEnd", []),
  };
}

test("a swipe turns before the finger lifts, and chains", async ({ player, page }) => {
  await player.open("?seed=1");
  await expect(player.prompt).toHaveText("Swipe to start");
  const finger = await fingers(page);
  await finger.land([180, 200]);
  for (const [point, head] of [
    [
      [180, 240],
      [10, 11],
    ],
    [
      [140, 242],
      [9, 11],
    ],
    [
      [141, 200],
      [9, 10],
    ],
  ]) {
    await finger.move(point);
    await player.steps(1);
    expect(await player.head()).toEqual(head);
  }
  await finger.lift();
  expect(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale])).toEqual([0, 0, 1]);
});

test("a pinch in play neither zooms nor steers", async ({ player, page }) => {
  await player.open("?seed=1");
  await player.press("up");
  const two = await fingers(page);
  await two.land([160, 420], [200, 420]);
  await two.move([100, 420], [260, 420]);
  await two.move([20, 420], [340, 420]);
  await two.lift();
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  await player.steps(2);
  expect(await player.head()).toEqual([10, 8]);
});

for (const [name, rules, from, to] of [
  [
    "before a game",
    "",
    [
      [160, 200],
      [200, 200],
    ],
    [
      [100, 200],
      [260, 200],
    ],
  ],
  [
    "with one finger still",
    "",
    [
      [160, 200],
      [160, 240],
    ],
    [
      [160, 200],
      [160, 300],
    ],
  ],
]) {
  test(`a pinch ${name} steers nothing`, async ({ player, page }) => {
    await player.open(`?seed=1&${rules}`);
    const two = await fingers(page);
    await two.land(...from);
    await two.move(...to);
    await two.lift();
    expect(await player.status()).toMatchObject({ phase: "ready", count: 0 });
  });
}

for (const [name, [left, right]] of Object.entries({ close: [150, 210], apart: [40, 320] })) {
  test(`two players' swipes that begin together, ${name}, are no pinch`, async ({
    player,
    page,
  }) => {
    await player.open("?players=2&seed=1");
    const two = await fingers(page);
    await two.land([left, 200], [right, 200]);
    await two.move([left + 25, 200], [right - 25, 200]);
    await two.lift();
    expect((await player.status()).awaited).toEqual([]);
    await player.countDown();
    await two.land([left, 200], [right, 200]);
    await two.move([left, 160], [right, 240]);
    await player.steps(2);
    expect((await player.state()).snakes.map(({ heading }) => heading)).toEqual(["up", "down"]);
  });
}

test("in play, one thumb may rest while the other swipes", async ({ player, page }) => {
  await player.open("?size=50&seed=1");
  await player.press("right");
  const two = await fingers(page);
  await two.land([60, 200]);
  await player.steps(4);
  await two.land([60, 200], [300, 200]);
  await two.move([60, 200], [300, 240]);
  await player.steps(2);
  expect((await player.head())[1]).toBe(27);
});

test("a page that is zoomed onto the board can be zoomed back", async ({ player, page }) => {
  const scale = () => page.evaluate(() => visualViewport.scale);
  await player.open("?seed=1");
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect(page.locator("#game")).toHaveCSS("touch-action", "pinch-zoom");
  const [x, y] = [90, 160];
  await session.send("Input.synthesizePinchGesture", { x, y, scaleFactor: 0.4 });
  await expect.poll(scale).toBe(1);
  await expect(page.locator("#game")).toHaveCSS("touch-action", "none");
  expect(await player.phase()).toBe("ready");
});

test("turning the phone pauses", async ({ player, page }) => {
  await player.open("?seed=1");
  await player.press("up");
  await page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(() => player.phase()).toBe("paused");
});

test("a swipe that starts on a menu button steers, and opens nothing", async ({ player, page }) => {
  await player.open("?seed=1");
  const { x, y } = await page.locator('[data-menu="game"]').boundingBox();
  const finger = await fingers(page);
  await finger.land([x + 20, y + 30]);
  await finger.move([x + 20, y + 8]);
  await finger.lift();
  await player.steps(1);
  expect([await player.phase(), await player.head()]).toEqual(["running", [10, 9]]);
  await expect(player.dialog).toHaveCount(0);
});

test("each of two players swipes on one side", async ({ player, page }) => {
  await player.open("?players=2&seed=1");
  const two = await fingers(page);
  await two.land([60, 200], [300, 200]);
  await two.lift();
  await two.land([60, 200], [300, 200]);
  await two.move([60, 160], [300, 240]);
  await player.countDown();
  await player.steps(2);
  expect([await player.head(0), await player.head(1)]).toEqual([
    [6, 3],
    [6, 16],
  ]);
});

test("the pad steers, and pause and boost are under the thumbs", async ({ player, page }) => {
  const tap = (name) => page.locator("#thumbs").getByRole("button", { name }).tap();
  await player.open("?edges=wrap&seed=1");
  await player.menu("settings");
  await page.getByLabel("On-screen pad").check();
  await player.click("Close");
  await tap("Up");
  await player.steps(1);
  expect(await player.head()).toEqual([10, 9]);

  const boost = await page.locator("#thumb-boost").boundingBox();
  const finger = await fingers(page);
  await finger.land([boost.x + 20, boost.y + 20]);
  await player.wait(1000);
  await finger.lift();
  await player.wait(1000);
  await tap("Pause");
  expect(await player.state()).toMatchObject({ phase: "paused", steps: 1 + 16 + 8 });
});

test("a swipe that starts on Pause steers, and does not pause", async ({ player, page }) => {
  await player.open("?seed=1");
  await player.press("right");
  await player.steps(4);
  const { x, y } = await page.locator("#thumb-pause").boundingBox();
  const finger = await fingers(page);
  await finger.land([x + 30, y + 40]);
  await finger.move([x + 30, y + 10]);
  await finger.lift();
  await player.steps(1);
  expect([await player.phase(), await player.head()]).toEqual(["running", [14, 9]]);
});

test("a tap just after a quick swipe is not lost", async ({ player, page }) => {
  await player.open("?size=8&seed=1");
  const session = await page.context().newCDPSession(page);
  /** It has times of its own, so that it is as quick on any machine. */
  async function flickAndTap(find) {
    const start = Date.now() / 1000;
    const touch = (type, ms, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + ms / 1000 });
    await touch("touchStart", 0, { x: 180, y: 300 });
    for (const step of [1, 2, 3, 4])
      await touch("touchMove", step * 8, { x: 180, y: 300 - step * 50 });
    await touch("touchEnd", 36);
    await touch("touchStart", 150, await page.evaluate(find));
    await touch("touchEnd", 200);
  }
  await flickAndTap(() => {
    const { x, y } = document.getElementById("thumb-pause").getBoundingClientRect();
    return { x: x + 9, y: y + 9 };
  });
  expect(await player.phase()).toBe("paused");
  await player.wait(1000);
  await flickAndTap(async () => {
    for (const ms of [3000, 600]) {
      probe.run(ms);
      await new Promise((resolve) => setTimeout(resolve));
    }
    const { x, y } = document.querySelector("#card .primary").getBoundingClientRect();
    return { x: x + 9, y: y + 9 };
  });
  await expect.poll(() => player.phase()).toBe("ready");
});

for (const [name, size, text, arrive] of [
  ["a pause", [320, 454], "200%", (player) => player.press("up", "p")],
  ["a pause", [454, 260], "200%", (player) => player.press("up", "p")],
  [
    "a long hint",
    [320, 454],
    "100%",
    async (player) => player.open(`#level=${await player.levelCode(PUZZLE)}`),
  ],
]) {
  test(`at ${size.join("×")} and ${text}, a finger scrolls past ${name} to every button, and steers nothing`, async ({
    player,
    page,
  }) => {
    await player.store({ "snake.settings": '{"version":1,"pad":true,"language":"ru"}' });
    await player.open("?seed=1");
    await arrive(player);
    await resize(page, size, text);
    const before = await player.state();
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    /** Counts the buttons that have never been whole on the screen. */
    const countUnseen = () =>
      page.evaluate(() => {
        window.unseen ??= [...document.querySelectorAll("button")].filter((each) =>
          each.checkVisibility(),
        );
        unseen = unseen.filter((each) => each.getBoundingClientRect().bottom > innerHeight + 1);
        return unseen.length;
      });
    expect(await countUnseen()).toBeGreaterThan(0);
    await expect(async () => {
      const { x, y } = await page.evaluate(() => {
        const foot = [0.5, 0.1, 0.9, 0.01].map((part) => ({
          x: part * innerWidth,
          y: innerHeight - 4,
        }));
        return foot.find(({ x, y }) => !document.elementFromPoint(x, y).closest("#game, #pad"));
      });
      await touch("touchStart", { x, y });
      for (const up of [40, 80, 120]) await touch("touchMove", { x, y: y - up });
      await touch("touchEnd");
      expect(await countUnseen()).toBe(0);
    }).toPass({ intervals: [0], timeout: 30_000 });
    expect(await player.state()).toEqual(before);
    await player.press("right");
    await expect(page.locator("#game")).toBeInViewport({ ratio: 0.99 });
  });
}

for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
  test(`a saved game's offer leaves the menus free at ${viewport.width}`, async ({
    player,
    page,
  }) => {
    await page.setViewportSize(viewport);
    await player.store({ "snake.save.1-1": frozen("save.json") });
    await player.open("?size=8");
    await expect(player.notices).toContainText("saved game");
    for (const button of await page.locator("nav button").all()) {
      await button.tap({ trial: true, position: { x: 8, y: 4 } });
    }
  });
}

test("each of four players is shown a quarter of the screen, and taps it", async ({
  player,
  page,
}) => {
  await player.open("?players=4&seed=1");
  const zones = await page.locator("#zones div").all();
  const boxes = await Promise.all(zones.map((zone) => zone.locator("b").boundingBox()));
  expect(boxes).toHaveLength(4);
  for (const place of [3, 0, 2]) {
    expect((await player.status()).awaited).toContain(place);
    await page.touchscreen.tap(boxes[place].x + 2, boxes[place].y + 2);
    await expect(zones[place]).toHaveText("✓");
  }
  expect((await player.status()).awaited).toEqual([1]);
});
