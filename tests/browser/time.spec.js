import { expect, test } from "./support/test.js";

const ENDLESS = "?edges=wrap&seed=1";

test("ten seconds are eighty steps at 144 Hz", async ({ player }) => {
  await player.open(ENDLESS);
  await player.press("right");
  await player.wait(10_000, 144);
  expect((await player.state()).steps).toBe(80);
});

test("a slow snake moves in every frame, across a wrapped edge too", async ({ player, page }) => {
  await player.open(`${ENDLESS}&speed=2`);
  await player.press("right");
  await player.steps(9);
  const stills = await page.evaluate(() => {
    const pictures = Array.from({ length: 120 }, () => {
      probe.run(1000 / 60);
      return document.getElementById("game").toDataURL();
    });
    return pictures.filter((picture, frame) => picture === pictures[frame - 1]).length;
  });
  expect(stills).toBe(0);
  expect((await player.head())[0]).toBeLessThan(5);
});

test("the eyes answer a key in the next frame", async ({ player, otherTab }) => {
  for (const tab of [player, otherTab]) {
    await tab.open(`${ENDLESS}&speed=2`);
    await tab.press("right");
    await tab.wait(200);
  }
  expect(await player.picture()).toBe(await otherTab.picture());
  await player.press("up");
  await Promise.all([player.wait(16), otherTab.wait(16)]);
  expect(await player.head()).toEqual(await otherTab.head());
  expect(await player.picture()).not.toBe(await otherTab.picture());
});

for (const [name, leave] of [
  ["hiding the tab", () => probe.setHidden(true)],
  ["leaving the window", () => dispatchEvent(new Event("blur"))],
]) {
  test(`${name} pauses, and no steps are made up`, async ({ player, page }) => {
    await player.open(ENDLESS);
    await player.press("right");
    await player.steps(3);
    await page.evaluate(leave);
    await player.wait(5000);
    await page.evaluate(() => probe.setHidden(false));
    expect(await player.state()).toMatchObject({ phase: "paused", steps: 3 });

    await player.press("up");
    await player.wait(130);
    expect(await player.head()).toEqual([13, 9]);
  });
}

for (const key of ["p", "Escape"]) {
  test(`${key} pauses a coiled snake, and a direction resumes it`, async ({ player }) => {
    await player.open("?length=5&seed=1");
    await player.press("up", "left");
    await player.steps(2);
    await player.press(key);
    await expect(player.card).toContainText("Paused");
    expect(await player.cardCoversHead()).toBe(false);
    await player.press("up");
    await player.steps(1);
    expect(await player.head()).toEqual([9, 8]);
  });
}

test("no frame is asked for while ready, paused or over", async ({ player, page }) => {
  const framesInASecond = () =>
    page.evaluate(() => {
      const before = probe.framesAsked;
      probe.run(1000);
      return probe.framesAsked - before + probe.framesWaiting() + probe.intervals();
    });
  await player.open();
  expect(await framesInASecond()).toBe(0);
  await player.press("right");
  expect(await framesInASecond()).toBeGreaterThan(50);
  await player.press("p");
  expect(await framesInASecond()).toBe(0);
  await player.press("p");
  await player.crash();
  expect(await framesInASecond()).toBe(0);
});
