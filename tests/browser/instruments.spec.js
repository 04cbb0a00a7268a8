import { expect, test } from "./support/test.js";

test("a timeout of no length runs once, before any virtual time passes", async ({
  player,
  page,
}) => {
  await player.open();
  const delays = await page.evaluate(async () => {
    const [start, delays] = [performance.now(), []];
    setTimeout(() => delays.push(performance.now() - start));
    probe.run(1000);
    await new Promise((resolve) => setTimeout(resolve));
    return delays;
  });
  expect(delays).toEqual([0]);
});
