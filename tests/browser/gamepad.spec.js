import { Drawer } from "./support/drawer.js";
import { expect, frozen, test } from "./support/test.js";

const [A, B, X, SHOULDER, SELECT, START, UP, DOWN, LEFT, RIGHT] = [
  0, 1, 2, 5, 8, 9, 12, 13, 14, 15,
];

function simulateGamepads() {
  const pads = [null, null];
  const announce = (type, gamepad) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
  window.polls = 0;
  navigator.getGamepads = () => {
    polls += 1;
    return pads;
  };
  window.plug = (index, kind) => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    pads[index] = { index, connected: true, mapping: "standard", buttons, axes: [0, 0], ...kind };
    announce("gamepadconnected", pads[index]);
  };
  window.unplug = (index) => announce("gamepaddisconnected", pads.splice(index, 1, null)[0]);
  window.hold = (index, button, pressed) => {
    pads[index].buttons[button].pressed = pressed;
    probe.run(10);
  };
  window.tap = (index, button) => {
    hold(index, button, true);
    hold(index, button, false);
  };
  window.tilt = (axes) => {
    pads[0].axes = axes;
    probe.run(10);
  };
}

function push(page, button, index = 0) {
  return page.evaluate((what) => tap(...what), [index, button]);
}

/** Moves the focus with the D-pad until it is on a control, and presses that. */
async function choose(page, control, way = RIGHT) {
  await control.waitFor({ state: "attached" });
  await control.evaluate((control, way) => {
    for (let left = 200; left > 0 && document.activeElement !== control; left--) tap(0, way);
  }, way);
  await expect(control).toBeFocused();
  await push(page, A);
}

test.beforeEach(({ page }) => page.addInitScript(simulateGamepads));

test("a gamepad starts, pauses, boosts and plays again", async ({ player, page }) => {
  await player.open("?size=50&seed=1");
  await page.evaluate(() => plug(0));
  await expect(player.prompt).toContainText("Press the D-pad");
  await push(page, UP);
  expect(await player.head()).toEqual([25, 24]);
  await push(page, START);
  expect(await player.phase()).toBe("paused");
  await push(page, START);
  await page.evaluate((button) => hold(0, button, true), SHOULDER);
  await player.wait(1000);
  expect((await player.state()).steps).toBe(17);
  await player.crash();
  await push(page, A);
  expect(await player.phase()).toBe("ready");
});

test("the stick steers past its dead zone, and not on a diagonal", async ({ player, page }) => {
  await player.open("?seed=1");
  await page.evaluate(() => {
    plug(0);
    tilt([0.1, 0.4]);
    tilt([0.7, 0.7]);
  });
  expect(await player.phase()).toBe("ready");
  await page.evaluate(() => tilt([0.2, 0.9]));
  expect(await player.head()).toEqual([10, 11]);
});

test("gamepads become players as they are used, and an idle one does not", async ({
  player,
  page,
}) => {
  await player.open("?players=2&speed=3&seed=1");
  await page.evaluate(() => {
    plug(0, { mapping: "", axes: [-1, 0] });
    plug(1);
    plug(2);
  });
  await push(page, A, 2);
  await push(page, LEFT, 1);
  await push(page, UP, 2);
  await push(page, DOWN, 1);
  await player.countDown();
  await player.steps(2);
  const [[, first], [, second]] = [await player.head(0), await player.head(1)];
  expect(first).toBe(3);
  expect(second).toBeGreaterThan(14);
});

const restingAxes = (count, changes) => Object.assign(Array(count).fill(0), changes);

for (const [name, rest, down, left] of [
  ["two axes", restingAxes(8, { 2: -1, 5: -1 }), { 7: 1 }, { 6: -1 }],
  ["a hat", restingAxes(10, { 9: 9 / 7 }), { 9: 1 / 7 }, { 9: 5 / 7 }],
]) {
  test(`a D-pad that is ${name} steers`, async ({ player, page }) => {
    const tilt = (changes) =>
      page.evaluate((axes) => tilt(axes), Object.assign([...rest], changes));
    await player.open("?seed=1");
    await page.evaluate((axes) => plug(0, { mapping: "", axes }), rest);
    for (const trigger of [-1, 0.3, 0, 1]) {
      await tilt({ 2: trigger });
    }
    expect(await player.phase()).toBe("ready");
    await tilt(down);
    await tilt(left);
    await player.steps(1);
    expect(await player.head()).toEqual([9, 11]);
  });
}

test("a gamepad works the cards", async ({ player, page }) => {
  const button = (name) => player.card.getByRole("button", { name });
  await player.open("?size=50&speed=3&seed=1");
  await page.evaluate(() => plug(0));
  await push(page, UP);
  await player.crash();
  await expect(button("Play again")).toBeFocused();
  await choose(page, button("Rewind"));
  await push(page, A);
  expect(await player.phase()).toBe("paused");
  await push(page, START);
  expect(await player.phase()).toBe("running");
  await push(page, START);
  await player.wait(1000);
  await choose(page, button("New game"));
  await push(page, DOWN);
  await player.steps(1);
  expect((await player.head())[1]).toBeGreaterThan(25);
});

test("a direction held with Start turns the snake as it goes on", async ({ player, page }) => {
  await player.open("?seed=1");
  await page.evaluate(() => plug(0));
  await push(page, UP);
  await push(page, START);
  await page.evaluate((left) => hold(0, left, true), LEFT);
  await push(page, START);
  await player.steps(1);
  expect(await player.head()).toEqual([9, 9]);
});

test("a gamepad reaches every control of every menu", async ({ player, page }) => {
  await player.store({ "snake.records": frozen("export.json") });
  await player.open("?seed=1");
  await page.evaluate(() => plug(0));
  for (const menu of await page.locator("[data-menu]").all()) {
    await push(page, SELECT);
    await choose(page, menu);
    const missed = await player.dialog.evaluate(
      (dialog, [right, down]) => {
        for (const fold of dialog.querySelectorAll("details")) fold.open = true;
        const all = [...dialog.querySelectorAll("button, input, select, summary")];
        const left = new Set(all.filter((one) => one.checkVisibility() && !one.disabled));
        for (const _ of all) {
          tap(
            0,
            document.activeElement.matches("select, [type=range], [type=number]") ? down : right,
          );
          left.delete(document.activeElement);
        }
        return [...left].map((control) => control.outerHTML);
      },
      [RIGHT, DOWN],
    );
    expect(missed).toEqual([]);
    await push(page, B);
    await expect(player.dialog).toHaveCount(0);
  }
  await push(page, UP);
  expect(await player.head()).toEqual([10, 9]);
});

test("a gamepad ticks a box, moves a slider and picks from a list", async ({ player, page }) => {
  await player.open();
  await page.evaluate(() => plug(0));
  await push(page, START);
  await choose(page, page.locator('[data-menu="settings"]'));
  await choose(page, page.getByLabel("Volume"), DOWN);
  await push(page, LEFT);
  await choose(page, page.getByRole("checkbox", { name: "Mute" }), DOWN);
  await choose(page, page.getByLabel("Language"), UP);
  await push(page, RIGHT);
  await expect(player.dialog).toContainText("Громкость");
  const settings = JSON.parse((await player.stored())["snake.settings"]);
  expect(settings).toMatchObject({ volume: 0.5, muted: true, language: "ru" });
});

test("presses just after a crash leave the result on show", async ({ player, page }) => {
  await player.open("?seed=1");
  await page.evaluate(() => plug(0));
  await push(page, UP);
  await player.steps(60);
  for (const button of [A, START, RIGHT]) {
    await push(page, button);
  }
  expect(await player.phase()).toBe("over");
  await player.wait(1000);
  await push(page, A);
  await push(page, A);
  expect(await player.phase()).toBe("ready");
});

test("a held face button undoes or redoes a puzzle's steps", async ({ player, page }) => {
  await player.open();
  const corridor = "speed: manual\n@......E\n########\n########\n########";
  await player.open(`#level=${await player.levelCode(corridor)}`);
  await player.press(...Array(6).fill("right"));
  await page.evaluate(() => plug(0));
  for (const [button, ms, steps] of [
    [B, 700, 2],
    [X, 550, 5],
  ]) {
    await page.evaluate((button) => hold(0, button, true), button);
    await player.wait(ms);
    await page.evaluate((button) => hold(0, button, false), button);
    await player.wait(1000);
    expect((await player.state()).steps).toBe(steps);
  }
});

test("unplugging pauses, and nothing is polled without a gamepad", async ({ player, page }) => {
  const pollsInASecond = () =>
    page.evaluate(() => {
      polls = 0;
      probe.run(1000);
      return polls;
    });
  await player.open("?edges=wrap&seed=1");
  await player.press("up");
  expect(await pollsInASecond()).toBe(0);
  await page.evaluate(() => plug(0));
  expect(await pollsInASecond()).toBeGreaterThan(60);
  await page.evaluate(() => unplug(0));
  expect(await player.phase()).toBe("paused");
  expect(await pollsInASecond()).toBe(0);
});

test("a gamepad draws a level, tests it and comes back", async ({ player, page }) => {
  const drawer = await Drawer.making(player);
  await page.evaluate(() => plug(0));
  await push(page, UP);
  await page.evaluate((button) => hold(0, button, true), A);
  await push(page, RIGHT);
  await page.evaluate((button) => hold(0, button, false), A);
  for (const button of [DOWN, SHOULDER, A]) await push(page, button);
  expect((await drawer.rows()).slice(3, 5)).toEqual([".##......", ".@*......"]);
  for (let row = 4; row < 9; row++) await push(page, DOWN);
  await expect(player.dialog.locator("button:focus")).toHaveCount(1);
  for (const button of [UP, START, RIGHT]) await push(page, button);
  await player.wait(1000);
  await push(page, SELECT);
  await expect(drawer.status).toHaveText("Solved in 1 step ✓");
});
