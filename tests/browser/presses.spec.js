import { expect, PHONE, test } from "./support/test.js";

for (const [name, options] of [
  ["click", {}],
  ["tap", PHONE],
]) {
  test.describe(`a double ${name}`, () => {
    test.use(options);

    /** Presses a control, and the same spot again once something else is there. */
    async function pressTwice(page, control, meanwhile = async () => {}) {
      const { x, y, width, height } = await control.boundingBox();
      const spot = [x + width / 2, y + height / 2];
      for (const clickCount of [1, 2]) {
        if (name === "tap") {
          await page.touchscreen.tap(...spot);
        } else {
          await page.mouse.move(...spot);
          await page.mouse.down({ clickCount });
          await page.mouse.up({ clickCount });
        }
        if (clickCount === 1) await meanwhile();
      }
    }

    test("on a menu button only opens the menu", async ({ player, page }) => {
      await player.open("?seed=1");
      const before = [page.url(), await player.stored()];
      for (const button of await page.locator("[data-menu]").all()) {
        await pressTwice(page, button, () => player.dialog.waitFor());
        await expect(player.dialog).toBeVisible();
        expect([page.url(), await player.stored()]).toEqual(before);
        await player.press("Escape");
        await player.wait(1000, 1);
      }
    });

    test("on Pause only pauses, and a later press resumes", async ({ player, page }) => {
      await player.open("?seed=1");
      await player.press("up");
      const pause = page.locator("#thumb-pause");
      await pressTwice(page, pause);
      expect(await player.phase()).toBe("paused");
      await player.wait(1000, 1);
      await pause[name]();
      expect(await player.phase()).toBe("running");
    });

    test("on Next round makes nobody ready", async ({ player, page }) => {
      await player.open("?players=2&seed=1");
      await player.setOff(2, "w");
      await player.crash();
      await player.wait(1000, 1);
      await pressTwice(page, player.card.getByRole("button", { name: "Next round" }));
      expect(await player.status()).toMatchObject({ phase: "ready", awaited: [0, 1] });
    });

    test("on a button that stays as it is counts twice", async ({ player, page }) => {
      await player.open("?seed=1");
      await player.press("up");
      await player.crash();
      await player.open(`#replay=${await player.replay()}`);
      await player.click("Watch");
      await player.press("p");
      await player.wait(1000, 1);
      await pressTwice(page, page.locator("#step-on"));
      expect((await player.state()).steps).toBe(2);
    });
  });
}

test("after any menu, Enter or Space resumes", async ({ player, page }) => {
  await player.open("?edges=wrap&seed=1");
  await player.press("up");
  for (const [place, button] of (await page.locator("[data-menu]").all()).entries()) {
    await button.click();
    await player.dialog.locator(".dialog-top button").click();
    await player.wait(1000, 1);
    await player.press(place % 2 ? "Enter" : "Space");
    expect(await player.phase()).toBe("running");
  }
});

test.describe("on a small phone", () => {
  test.use(PHONE);

  const middleOf = async (control) => {
    const { x, y, width, height } = await control.boundingBox();
    return [x + width / 2, y + height / 2];
  };

  for (const [width, height, pad] of [
    [454, 320, true],
    [568, 270, false],
    [320, 454, true],
  ]) {
    async function open(player, page) {
      await page.setViewportSize({ width, height });
      await player.store({ "snake.settings": JSON.stringify({ version: 1, pad }) });
      await player.open("?seed=1");
      await player.eat(1);
      await player.press("p");
      await player.wait(600);
      await resume(player, page);
    }

    /** Just after a key, the change back to the touch layout counts as asked for. */
    async function resume(player, page) {
      await player.press("Enter");
      await page.dispatchEvent("body", "pointerdown", { pointerType: "touch" });
    }

    test(`at ${width}×${height}, a tap on Pause only pauses`, async ({ player, page }) => {
      await open(player, page);
      for (const part of [0.15, 0.5, 0.85]) {
        const { x, y, ...size } = await page.locator("#thumb-pause").boundingBox();
        await page.touchscreen.tap(x + size.width * part, y + size.height * part);
        await player.wait(600);
        expect(await player.status()).toMatchObject({ phase: "paused", score: 1 });
        await expect(player.dialog).toHaveCount(0);
        await resume(player, page);
      }
    });

    test(`at ${width}×${height}, a tap 0.1 s after a crash presses nothing new`, async ({
      player,
      page,
    }) => {
      await open(player, page);
      const thumbs = await page.locator("#thumbs button:visible").all();
      const spots = await Promise.all(thumbs.map(middleOf));
      await player.steps(60);
      await player.wait(100);
      const again = await middleOf(player.card.getByRole("button", { name: "Play again" }));
      for (const spot of [...spots, again]) await page.touchscreen.tap(...spot);
      expect(await player.phase()).toBe("over");
      await expect(player.dialog).toHaveCount(0);
      await player.wait(500);
      await page.touchscreen.tap(...again);
      expect(await player.phase()).toBe("ready");
    });
  }

  for (const [way, close] of [
    ["its backdrop", (page) => page.touchscreen.tap(2, 2)],
    ["Back", (page) => page.goBack()],
  ]) {
    test(`after a menu is closed by ${way}, the next tap counts at once`, async ({
      player,
      page,
    }) => {
      await player.open("?seed=1");
      const records = await middleOf(page.locator('[data-menu="records"]'));
      await player.menu("settings");
      await player.wait(1000, 1);
      await close(page);
      await expect(player.dialog).toHaveCount(0);
      await player.wait(200);
      await page.touchscreen.tap(...records);
      await expect(player.dialog).toContainText("Records");
    });
  }

  test("a tap does not click what its own first half has put under it", async ({
    player,
    page,
  }) => {
    await player.open("?seed=1");
    await page.evaluate(() => {
      const cover = Object.assign(document.createElement("button"), { id: "cover" });
      cover.style.cssText = "position: fixed; inset: 0; z-index: 9; width: 100%; height: 100%";
      cover.onclick = () => cover.remove();
      addEventListener("pointerup", () => document.body.append(cover), { once: true });
    });
    await page.touchscreen.tap(180, 200);
    await expect(page.locator("#cover")).toBeVisible();
    await player.wait(600);
    await player.wait(600);
    await page.touchscreen.tap(180, 200);
    await expect(page.locator("#cover")).toHaveCount(0);
  });
});

/** How many steps a second takes with Space held. */
async function stepsWithSpace(player) {
  const { steps } = await player.state();
  await player.page.keyboard.down("Space");
  await player.wait(1000);
  return (await player.state()).steps - steps;
}

test.describe("on a tablet", () => {
  test.use({ ...PHONE, viewport: { width: 962, height: 601 } });

  test("a tap does not reach a side card that a crash has just brought back", async ({
    player,
    page,
  }) => {
    await player.open("?seed=1");
    const { x, y, width, height } = await page.locator("#play-level").boundingBox();
    await player.press("up");
    await player.steps(1);
    await player.wait(200);
    await player.steps(60);
    await expect(page.locator("#play-level")).toBeVisible();
    await page.evaluate(() => {
      document.getElementById("play-level").onclick = () => document.body.append("Pressed");
    });
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(page.locator("body")).not.toContainText("Pressed");
    await player.wait(500);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(page.locator("body")).toContainText("Pressed");
  });
});

test("after Resume is clicked, Space boosts", async ({ player, page }) => {
  await player.open("?size=50&seed=1");
  await player.press("up", "p");
  await page.locator("#thumb-pause").click();
  expect(await stepsWithSpace(player)).toBeGreaterThan(12);
});

test.describe("in a puzzle", () => {
  const CORRIDOR = "speed: manual\n@........E\n##########\n##########\n##########";
  const steps = async (player) => (await player.state()).steps;

  test.beforeEach(async ({ player }) => {
    await player.open();
    await player.open(`#level=${await player.levelCode(CORRIDOR)}`);
    await player.press(...Array(8).fill("right"));
  });

  test("the usual chords undo and redo", async ({ player }) => {
    for (const [chord, left] of [
      ["Control+z", 7],
      ["Meta+z", 6],
      ["Control+Alt+z", 6],
      ["z", 5],
    ]) {
      await player.press(chord);
      expect(await steps(player), chord).toBe(left);
    }
  });

  test("Undo repeats while its key or its button is held", async ({ player, page }) => {
    for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("z");
    await page.keyboard.up("z");
    expect(await steps(player)).toBe(5);
  });
});
