// A person at the page, with a virtual clock. All that needs no locator works with any driver.

import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { installInstruments } from "./instruments.js";
import { installSilentAudio } from "./silent-audio.js";

export const TODAY = Date.UTC(2026, 11, 25, 12);
export const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

export class Player {
  static async at(page, url, date = TODAY) {
    await page.addInitScript(installInstruments, { date });
    await page.addInitScript(installSilentAudio);
    return new Player(page, url);
  }

  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  get card() {
    return this.page.locator("#card");
  }

  get notices() {
    return this.page.locator("#notices");
  }

  get toast() {
    return this.page.locator("#toast");
  }

  get dialog() {
    return this.page.getByRole("dialog");
  }

  get score() {
    return this.page.locator("#score");
  }

  get best() {
    return this.page.locator("#best");
  }

  get standing() {
    return this.page.locator("#standing");
  }

  get prompt() {
    return this.page.locator("#prompt");
  }

  /** A fresh load, even where only the hash differs. */
  async open(address = "") {
    const isSamePage = address.includes("#") && (await this.page.url()).startsWith(this.url);
    await this.page.goto(this.url + address);
    // Ready first, so that the reload never catches the page halfway through rewriting its address.
    await this.ready();
    if (isSamePage) {
      await this.reload();
    }
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    // Waiting inside the page spares the polling, and the large script that locators bring along.
    const wait = () => this.page.evaluate(() => probe.loaded().then(probe.attach));
    await wait().catch((error) => {
      // A page that moves to a new build reloads itself before it is ready.
      if (!/context was destroyed/.test(error.message)) throw error;
      return wait();
    });
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(KEYS[key] ?? key);
    }
  }

  /** Has so many people say that they are ready, choose any first moves, and wait out the count. */
  async setOff(people, ...firstMoves) {
    await this.press(...["w", "up", "i", "Numpad8"].slice(0, people), ...firstMoves);
    await this.countDown();
  }

  countDown() {
    return this.page.evaluate(() => {
      while (probe.game.state().phase !== "running" && probe.framesWaiting()) probe.run(20, 50);
    });
  }

  wait(ms, hz = 60) {
    return this.page.evaluate(([ms, hz]) => probe.run(ms, hz), [ms, hz]);
  }

  steps(count) {
    return this.page.evaluate((count) => probe.steps(count), count);
  }

  state() {
    return this.page.evaluate(() => probe.game.state());
  }

  status() {
    return this.page.evaluate(() => probe.game.status());
  }

  async head(player = 0) {
    return (await this.state()).snakes[player].cells[0];
  }

  phase() {
    return this.page.evaluate(() => document.body.dataset.phase);
  }

  /** Presses the keys that the autopilot suggests, until the state is as wanted or the game ends. */
  async playUntil(isDone) {
    const look = (steps) =>
      this.page.evaluate((steps) => {
        probe.steps(steps);
        return { state: probe.game.state(), way: probe.game.suggest() };
      }, steps);
    for (let now = await look(0); !isDone(now.state) && !now.state.outcome; now = await look(1)) {
      await this.press(now.way);
    }
  }

  /** As `playUntil` a score, but a stretch with no turn in it costs one call to the page. */
  async eat(apples) {
    const nextTurn = (steps) =>
      this.page.evaluate(
        ([apples, steps]) => {
          for (probe.steps(steps); ; probe.steps(1)) {
            const { snakes, outcome, phase, rules } = probe.game.state();
            if (outcome || snakes[0].score >= apples) return null;
            const way = probe.game.suggest();
            const goesOn = phase === "running" && rules.speed !== "manual" && probe.framesWaiting();
            if (!goesOn || way !== snakes[0].heading) return way;
          }
        },
        [apples, steps],
      );
    for (let way = await nextTurn(0); way; way = await nextTurn(1)) await this.press(way);
  }

  /** Goes straight on into whatever is ahead, and lets the effect play out. */
  async crash() {
    await this.steps(60);
    await this.wait(1000);
  }

  click(name, within = this.page) {
    return within.getByRole("button", { name, exact: true }).first().click();
  }

  async menu(name) {
    await this.page.locator(`[data-menu="${name}"]`).click();
    await this.dialog.waitFor();
  }

  async rulesForm() {
    await this.menu("game");
    await this.page.locator("#own-game").click();
    await this.page.locator("#rules").waitFor();
  }

  picture() {
    return this.page.evaluate(() => document.getElementById("game").toDataURL());
  }

  async cardCoversHead() {
    const [{ size }, [, row]] = [await this.state(), await this.head()];
    const board = await this.page.locator("#game").boundingBox();
    const card = await this.card.boundingBox();
    const [top, height] = [board.y + (row * board.height) / size, board.height / size];
    return top + height > card.y && top < card.y + card.height;
  }

  levelCode(text) {
    return this.page.evaluate((text) => probe.game.constructor.fromLevel(text).levelCode(), text);
  }

  replay() {
    return this.page.evaluate(() => probe.game.replay());
  }

  /** Hands a file to the Records menu. */
  async import(content) {
    await this.menu("records");
    const file = join(await mkdtemp(join(tmpdir(), "snake-")), "snake.json");
    await writeFile(file, content);
    await this.dialog.locator("[type=file]").setInputFiles(file);
    const message = this.dialog.locator(".dialog-message:not(:empty)");
    const text = await message.textContent();
    await rm(dirname(file), { recursive: true });
    await this.press("Escape");
    return text;
  }

  /** Leaves things in storage, as an earlier visit would have. */
  async store(entries) {
    await this.page.goto(`${this.url}manifest.webmanifest`);
    await this.page.evaluate((entries) => void Object.assign(localStorage, entries), entries);
  }

  /** The tables that are in storage, and have a run in them. */
  async records() {
    const texts = Object.entries(await this.stored()).filter(([key]) => /^snake.setup/.test(key));
    const tables = texts.sort().flatMap(([, text]) => JSON.parse(text).setups);
    return tables.filter(({ top, helped }) => top.length + helped.length > 0);
  }

  /** The text of the file that the Records menu saves. */
  async export() {
    await this.menu("records");
    const download = this.page.waitForEvent("download");
    await this.click("Export");
    await this.press("Escape");
    return readFile(await (await download).path(), "utf8");
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
