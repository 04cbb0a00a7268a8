import { expect, FROZEN_LINKS, PHONE, test } from "./support/test.js";

/** Notes the audio contexts, the notes that are started and the vibrations. Holds the audio clock. */
function listenIn() {
  window.heard = { contexts: [], notes: [], vibrations: [] };
  const outputs = [];
  let alarms = [];
  let time = 0;
  window.AudioContext = class extends RealAudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
    get currentTime() {
      return time;
    }
  };
  window.OscillatorNode = class extends OscillatorNode {
    constructor(context, options) {
      super(context, options);
      this.frequency.setValueAtTime = (hz) => {
        heard.notes.push(Math.round(hz));
        return this.frequency;
      };
    }
  };
  window.GainNode = class extends GainNode {
    connect(target) {
      if (target === this.context.destination) outputs.push(this);
      return super.connect(target);
    }
  };
  ConstantSourceNode.prototype.stop = function (due) {
    alarms.push({ due, act: this.onended });
  };
  window.masterGain = () => outputs[0].gain.value;
  window.passAudioTime = (seconds) => {
    for (const end = time + seconds; time < end; time += 0.1) {
      const due = alarms.filter(({ due }) => due <= time);
      alarms = alarms.filter((alarm) => !due.includes(alarm));
      for (const { act } of due) act();
    }
    return heard.notes.splice(0);
  };
  window.hasSpeaker = () => outputs.length > 0 && heard.contexts[0].state === "running";
  navigator.vibrate = (pattern) => heard.vibrations.push(pattern);
  // Playwright's own calls into the page would count as gestures.
  const userActivation = { hasBeenActive: false };
  Object.defineProperty(navigator, "userActivation", { value: userActivation });
  for (const gesture of ["keydown", "touchend"]) {
    addEventListener(gesture, () => Object.assign(userActivation, { hasBeenActive: true }));
  }
}

/** The frequencies of the notes started since the last call, and in so many seconds more. */
const notes = (page, seconds = 0) => page.evaluate((seconds) => passAudioTime(seconds), seconds);
const audioState = (page) => page.evaluate(() => heard.contexts[0].state);

async function openWithAudio(player, address, settings) {
  if (settings)
    await player.store({ "snake.settings": JSON.stringify({ version: 1, ...settings }) });
  await player.open(address);
  await player.press("x");
  await expect.poll(() => player.page.evaluate(() => hasSpeaker())).toBe(true);
}

/** With no key or touch, which would be a gesture. */
function eatByPad(page) {
  return page.evaluate(() => {
    const before = probe.game.state().snakes[0].score;
    while (probe.game.state().snakes[0].score === before) {
      document.querySelector(`[data-steer=${probe.game.suggest()}]`).click();
      probe.run(125);
    }
  });
}

test.beforeEach(({ player }) => player.page.addInitScript(listenIn));

test("nothing sounds or loads before the first gesture", async ({ player, page }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  // A reply plays by itself.
  await player.open(`#replay=${FROZEN_LINKS[0].link}&against=${FROZEN_LINKS[0].link}`);
  await player.wait(10_000);
  await expect(player.score).not.toHaveText("0");
  expect(await page.evaluate(() => heard)).toEqual({ contexts: [], notes: [], vibrations: [] });
  expect(scripts.filter((url) => url.includes("speaker"))).toEqual([]);
});

test("quick bites climb, a slow one starts again, and M mutes", async ({ player, page }) => {
  await openWithAudio(player, "?size=10&apples=10&modes=zen&seed=1", { music: 0 });
  await player.eat(3);
  expect(await notes(page)).toEqual([392, 440, 523]);
  await player.steps(20);
  const [{ score }] = (await player.state()).snakes;
  await notes(page);
  await player.eat(score + 1);
  expect(await notes(page)).toEqual([392]);
  await player.press("m");
  await player.eat(score + 2);
  expect(await notes(page)).toEqual([]);
});

test("the tune plays only while the game runs, and then the audio sleeps", async ({
  player,
  page,
}) => {
  await openWithAudio(player, "?seed=1");
  expect(await notes(page, 2)).toEqual([]);
  await player.press("up");
  await notes(page, 60);
  expect(await notes(page, 2)).not.toEqual([]);
  await player.press("p");
  expect(await notes(page, 10)).toEqual([]);
  await expect.poll(() => audioState(page)).toBe("suspended");
  await player.press("p");
  expect(await notes(page)).not.toEqual([]);
  await page.evaluate(() => probe.setHidden(true));
  expect([await notes(page, 4), await page.evaluate(() => masterGain())]).toEqual([[], 0]);
});

test("step by step, the tune stops while the player thinks", async ({ player, page }) => {
  await openWithAudio(player, "?speed=manual&seed=1");
  await player.press("up");
  await notes(page, 15);
  expect(await notes(page, 10)).not.toEqual([]);
  expect(await notes(page, 10)).toEqual([]);
  await player.press("up");
  expect(await notes(page)).not.toEqual([]);
});

test("with gravity, a landing thuds, the sea splashes and the exit has a fanfare", async ({
  player,
  page,
}) => {
  const LEDGE = "gravity: on\nshape: L\n.@.....\n##..E..\n##.....\n####...";
  const notesAfter = async (...keys) => {
    await notes(page);
    await player.press(...keys);
    await player.wait(1000);
    return notes(page);
  };
  await player.open();
  await openWithAudio(player, `#level=${await player.levelCode(LEDGE)}`, { music: 0 });
  expect(await notesAfter("right")).toEqual([]);
  expect(await notesAfter("right")).toEqual([165]);
  expect(await notesAfter("right", "right")).toEqual([262, 392, 587, 440, 659]);
  await player.press("r");
  await player.wait(1000);
  await notesAfter("right", "right");
  expect((await notesAfter("up", "right")).slice(0, 3)).toEqual([392, 523, 587]);
});

test("the volumes are remembered", async ({ player, page }) => {
  await player.open("?seed=1");
  await player.menu("settings");
  await page.getByLabel("Volume").fill("2");
  await page.getByLabel("Music").fill("0");
  await expect(page.getByLabel("Vibration")).toBeHidden();
  await openWithAudio(player, "?seed=1");
  await player.press("up");
  expect(await page.evaluate(() => masterGain())).toBeCloseTo(0.04);
  expect(await notes(page, 2)).toEqual([]);
});

test("a player who has only a gamepad is told why there is no sound", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    navigator.getGamepads = () => [
      { index: 0, id: "pad", mapping: "standard", connected: true, axes: [0, 0], buttons },
    ];
  });
  await player.open("?seed=1");
  await page.evaluate(() => {
    dispatchEvent(
      Object.assign(new Event("gamepadconnected"), { gamepad: navigator.getGamepads()[0] }),
    );
    probe.run(50);
    buttons[12] = { pressed: true, value: 1 };
    probe.run(50);
  });
  await player.crash();
  await expect(player.notices).toContainText("For sound, click or press a key");
  await player.press("x");
  await expect(player.notices).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a sound missed before the first tap invites one, and play goes on", async ({
    player,
    page,
  }) => {
    await player.open("?seed=1");
    await eatByPad(page);
    await expect(player.notices).toContainText("Tap anywhere for sound");
    await page.locator("#game").tap();
    await expect(player.notices).toBeEmpty();
    expect(await player.phase()).toBe("running");
  });

  test("a bite vibrates, until that is switched off", async ({ player, page }) => {
    await player.open("?seed=1");
    await page.locator("#game").tap();
    await eatByPad(page);
    await page.locator("[data-menu=settings]").tap();
    await player.dialog.waitFor();
    await player.wait(1000);
    await page.getByLabel("Vibration").uncheck();
    await player.wait(1000);
    await player.dialog.getByRole("button", { name: "Close" }).tap();
    await player.dialog.waitFor({ state: "detached" });
    await eatByPad(page);
    expect(await page.evaluate(() => heard.vibrations)).toEqual([[12]]);
  });
});
