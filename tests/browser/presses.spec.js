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
