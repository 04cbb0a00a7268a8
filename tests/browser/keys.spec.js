// Keyboard layouts, and keys that the player chooses.

import { expect, frozen, test } from "./support/test.js";

/** What each layout prints on the keys that these tests press. */
const LAYOUTS = {
  Dvorak: {
    KeyW: ",",
    KeyA: "a",
    KeyS: "o",
    KeyD: "e",
    KeyR: "p",
    KeyP: "l",
    KeyO: "r",
    KeyM: "m",
    Semicolon: "s",
  },
  AZERTY: { KeyW: "z", KeyA: "q", KeyS: "s", KeyD: "d", KeyP: "p", KeyM: ",", Semicolon: "m" },
  Russian: { KeyW: "ц", KeyS: "ы", KeyP: "з", KeyM: "ь", Semicolon: "ж" },
};

/** A real press of any key at any place, which Playwright has only the US layout for. */
async function strike(page, code, key) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["rawKeyDown", "keyUp"]) {
    await session.send("Input.dispatchKeyEvent", { type, code, key });
  }
}

/** With no layout, the browser does not tell, as Firefox and Safari do not. */
function reportLayout(page, layout) {
  return page.addInitScript((layout) => {
    const keyboard = layout && { getLayoutMap: async () => new Map(Object.entries(layout)) };
    Object.defineProperty(navigator, "keyboard", { value: keyboard });
  }, layout);
}

const keyButton = (page, name) => page.locator(`[id="key-${name}"]`);

for (const [name, pause, mute, idle] of [
  ["Dvorak", "KeyR", "KeyM", "KeyP"],
  ["AZERTY", "KeyP", "Semicolon", "KeyM"],
  ["Russian", "KeyP", "KeyM", "Semicolon"],
]) {
  test(`${name} steers by place, and commands by letter`, async ({ player, page }) => {
    const press = (code) => strike(page, code, LAYOUTS[name][code]);
    await player.open("?seed=1");
    await press("KeyS");
    await player.steps(1);
    await press(idle);
    expect(await player.phase()).toBe("running");
    await expect(player.notices).toBeEmpty();
    await press(pause);
    expect([await player.phase(), await player.head()]).toEqual(["paused", [10, 11]]);
    await press(mute);
    await expect(player.notices).toContainText("Sound is off");
  });
}

test("whatever the browser calls an arrow steers", async ({ player, page }) => {
  await player.open("?speed=manual&seed=1");
  await strike(page, "Numpad8", "ArrowUp");
  await strike(page, "KeyK", "ArrowLeft");
  await strike(page, "", "ArrowUp");
  expect(await player.head()).toEqual([9, 8]);
});

test("keys are named as the player's layout prints them", async ({ player, page }) => {
  await reportLayout(page, LAYOUTS.Dvorak);
  await player.open("?players=2");
  await expect(player.prompt).toContainText(", A O E");
  await player.menu("settings");
  await expect(keyButton(page, "pause")).toHaveText("P");
});

for (const [name, layout, action, letter] of [
  ["Dvorak", LAYOUTS.Dvorak, "autopilot", "S"],
  ["AZERTY", { ...LAYOUTS.AZERTY, KeyZ: "w" }, "undo", "W"],
  ["Colemak", { KeyS: "r", KeyD: "s", KeyG: "d", KeyR: "p" }, "restart", "D"],
]) {
  test(`in ${name}, a command whose letter steers has another`, async ({ player, page }) => {
    await reportLayout(page, layout);
    await player.open();
    await player.menu("settings");
    await expect(keyButton(page, action)).toHaveText(letter);
  });
}

test("Dvorak's autopilot key works, though the browser tells no layout", async ({
  player,
  page,
}) => {
  await reportLayout(page, undefined);
  await player.open("?seed=1");
  await strike(page, "KeyS", "o");
  expect(await player.status()).toMatchObject({ phase: "running", autopilot: false });
  await strike(page, "Semicolon", "s");
  expect((await player.status()).autopilot).toBe(true);
});

test("a browser that tells no layout names keys by their presses", async ({ player, page }) => {
  await reportLayout(page, undefined);
  await player.open();
  await player.menu("settings");
  await keyButton(page, "pause").click();
  await strike(page, "Semicolon", "ж");
  await player.reload();
  await strike(page, "KeyW", "z");
  await player.menu("settings");
  await expect(keyButton(page, "pause")).toHaveText("Ж");
  await expect(keyButton(page, "up.1")).toHaveText("Z");
});

for (const [language, shift] of Object.entries({ en: "Left Shift", ru: "Левый Shift" })) {
  test(`in ${language}, a key that prints nothing has its usual name`, async ({ player, page }) => {
    await reportLayout(page, undefined);
    const keys = { boost: "ShiftLeft", pause: "CapsLock", mute: "BracketLeft", save: "NumpadAdd" };
    await player.store({ "snake.settings": JSON.stringify({ version: 1, language, keys }) });
    await player.open();
    await player.menu("settings");
    const names = Object.keys(keys).map((action) => keyButton(page, action).textContent());
    expect(await Promise.all(names)).toEqual([shift, "Caps Lock", "[", "Num +"]);
  });
}

test("a binding that takes another action's key says so, and swaps", async ({ player, page }) => {
  await player.open("?seed=1");
  await player.menu("settings");
  await keyButton(page, "up.2").click();
  await player.press("p");
  await expect(player.dialog).toContainText("P was the key for “Pause”, which now has: ↑");
  await expect(keyButton(page, "pause")).toHaveText("↑");
  await player.reload();
  await expect(player.prompt).toHaveText("Steer with P ← ↓ →");
  await player.press("p");
  await player.steps(1);
  await player.press("up");
  expect([await player.phase(), await player.head()]).toEqual(["paused", [10, 9]]);
});

test("keys chosen in release 1.0 stay with their players", async ({ player, page }) => {
  const settings = JSON.parse(JSON.parse(frozen("storage.json"))["snake.settings"]);
  Object.assign(settings.keys, { down: "KeyZ" });
  await player.store({ "snake.settings": JSON.stringify(settings) });
  await player.open("?players=2&seed=1");
  await player.menu("settings");
  await keyButton(page, "mute").click();
  await player.press("n");
  await player.reload();
  await player.press("e", "z", "e", "z");
  await player.countDown();
  await player.steps(2);
  await player.press("b");
  const [[, first], [, second]] = [await player.head(0), await player.head(1)];
  expect([await player.phase(), first]).toEqual(["paused", 3]);
  expect(second).toBeGreaterThan(14);
});
