// The editor: drawing by each device, testing and sharing.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Drawer } from "./support/drawer.js";
import { misfits } from "./support/misfits.js";
import { Game } from "./support/module.js";
import { ROOT } from "./support/server.js";
import { expect, test } from "./support/test.js";
import { loadWords } from "./support/words.js";

const SMALL_PHONE = { viewport: { width: 320, height: 454 }, hasTouch: true, isMobile: true };
const FLOOR = `${".".repeat(20)}\n`;

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The link from the clipboard opens with its proof in another browser, and can be finished. */
async function expectFinished(page, friend, keys) {
  await expect(page.locator("#editor-status")).toContainText("Link copied");
  await friend.open(new URL(await clipboard(page)).hash);
  await expect(friend.prompt).toContainText(`Can be done in ${keys.length} steps`);
  await friend.press(...keys);
  expect((await friend.state()).outcome).toBe("won");
}

test("a level is drawn, tested and shared by mouse, and a friend finishes and keeps it", async ({
  player,
  page,
  elsewhere,
}) => {
  const drawer = await Drawer.making(player);
  await page.getByLabel("Name").fill("Two bites");
  await drawer.drag("wall", [0, 3], [8, 3]);
  await drawer.drag("wall", [8, 3], [5, 3]);
  await drawer.drag("apple", [3, 4]);
  expect((await drawer.rows()).slice(3, 5)).toEqual(["#####....", ".@.*....."]);
  await player.click("Share", player.dialog);
  await elsewhere.open(new URL(await clipboard(page)).hash);
  await expect(elsewhere.prompt).toContainText("Nobody has finished");

  for (const [keys, par] of [
    [["down", "right", "right", "up"], 4],
    [["right", "right"], 2],
    [["down", "right", "right", "up"], 2],
  ]) {
    await drawer.test();
    await player.wait(1000);
    await player.press(...keys);
    await player.click("Back to the editor");
    await expect(drawer.status).toHaveText(`Solved in ${par} steps ✓`);
  }
  expect(await player.records()).toEqual([]);
  await player.click("Share", player.dialog);
  await expectFinished(page, elsewhere, ["right", "right"]);
  await new Drawer(elsewhere).openMine();
  await expect(elsewhere.dialog.getByRole("group")).toHaveText([/Two bites.*Solved in 2/]);

  await drawer.drag("wall", [2, 4]);
  await expect(drawer.status).toHaveText("Nobody has finished it yet");
  await player.click("Undo", player.dialog);
  await expect(drawer.status).toContainText("Solved in 2");
  await player.click("Redo");
  expect((await drawer.rows())[4]).toBe(".@#*.....");
});

test("by keyboard alone", async ({ player, page, elsewhere }) => {
  const drawer = new Drawer(player);
  await player.open();
  await drawer.tabTo("[data-menu=levels]");
  await drawer.tabTo("#make");
  await expect(drawer.map).toBeFocused();
  await player.press("up");
  await page.keyboard.down("Space");
  await player.press("right", "right");
  await page.keyboard.up("Space");
  await player.press("down", "*", "right", "e", "right", "c", "Control+z");
  expect((await drawer.rows()).slice(3, 5)).toEqual([".###.....", ".@.*E...."]);
  await expect(page.locator("#editor .unseen[role=status]")).toContainText("column 6, row 5");
  await player.press("t", "right", "right", "right", "Escape");
  await expect(drawer.status).toContainText("Solved in 3");
  await drawer.tabTo("#edit-share");
  await expectFinished(page, elsewhere, ["right", "right", "right"]);
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a finger draws on a 20×20 map only once its cells are large", async ({
    player,
    page,
    elsewhere,
  }) => {
    await page.addInitScript(() => delete Navigator.prototype.share);
    const drawer = await Drawer.making(player);
    await drawer.touch([[0, 0]], [[2, 0]]);
    expect((await drawer.rows())[0]).toBe("###......");
    await drawer.type(`speed: manual\n${FLOOR.repeat(20)}`);
    await drawer.brush("start").tap();
    await drawer.touch([[15, 15]]);
    expect(await drawer.rows()).toEqual(FLOOR.repeat(20).trim().split("\n"));
    expect(await drawer.cellWidth()).toBeGreaterThanOrEqual(40);
    await drawer.touch([[15, 15]]);
    await drawer.brush("apple").tap();
    await drawer.touch([[17, 15]]);

    const [before, rows] = [await drawer.middleOf([0, 0]), await drawer.rows()];
    await drawer.touch(
      [
        [14, 14],
        [16, 14],
      ],
      [
        [14, 16],
        [16, 16],
      ],
    );
    expect((await drawer.middleOf([0, 0])).y - before.y).toBeCloseTo(80, -1);
    expect(await drawer.rows()).toEqual(rows);
    expect(rows[15]).toBe("...............@.*..");
    expect(await page.evaluate(misfits)).toEqual([]);

    await page.locator("#test").tap();
    await player.press("right", "right");
    await player.wait(1000);
    await page.locator("#edit").tap();
    await player.wait(1000);
    await page.locator("#edit-share").tap();
    await expectFinished(page, elsewhere, ["right", "right"]);
  });

  test("a name from a link is only text, and breaks no layout", async ({ player, page }) => {
    const name = `<img src=x>‮${"Ш".repeat(28)}`;
    const drawer = await Drawer.making(player);
    await drawer.type(`name: ${name}\nhint: ${"W".repeat(120)}\n@.*`);
    expect(await page.evaluate(misfits)).toEqual([]);
    await drawer.test();
    expect(await page.evaluate(misfits)).toEqual([]);
    await player.open();
    await drawer.openMine();
    await expect(page.locator(".own-level b")).toHaveText(name);
    expect(await page.evaluate(misfits)).toEqual([]);
  });
});

test("faults are pointed at, stop a test, and are kept", async ({ player, page }) => {
  const drawer = await Drawer.making(player);
  await drawer.drag("tunnel", [5, 5]);
  await expect(drawer.status).toHaveText("A tunnel needs two ends.");
  const { x, y, width, height } = await page.locator(".fault").boundingBox();
  expect({ x: x + width / 2, y: y + height / 2 }).toEqual(await drawer.middleOf([5, 5]));
  await player.click("Test");
  await expect(drawer.status).toContainText("Fix this first");
  await player.reload();
  await expect(drawer.status).toHaveText("A tunnel needs two ends.");

  await drawer.type("@.#*");
  await expect(drawer.status).toContainText("walled in");
  await player.click("Solve");
  await expect(drawer.status).toContainText("cannot be finished");
  await drawer.drag("start", [0, 0]);
  await expect(drawer.status).toHaveText("The snake needs a start.");
});

test("a copy of a campaign level has its name and hint in the player's language", async ({
  player,
  page,
}) => {
  await player.open("?lang=ru");
  await player.menu("levels");
  await page.locator(".stop").first().click();
  await player.menu("levels");
  await page.locator("#copy").click();
  const drawer = new Drawer(player);
  await drawer.map.waitFor();
  const russian = await loadWords("ru", "campaign");
  const [name, hint] = ["name", "hint"].map((field) => russian[`campaign.first-bite.${field}`]);
  expect(await drawer.text()).toContain(`name: ${name}\nhint: ${hint}\n`);
  expect(await drawer.text()).not.toContain("solution: ");
  await expect(page.locator("#edit-undo")).toHaveAttribute("aria-disabled", "true");
});

test("every translated name and hint is short enough for a copy to have", async () => {
  for (const language of ["ru", "zh-Hans", "zh-Hant"]) {
    const words = await loadWords(language, "campaign");
    for (const [key, text] of Object.entries(words).filter(([key]) =>
      key.startsWith("campaign."),
    )) {
      const line = `${key.split(".").at(-1)}: ${text}`;
      expect(Game.fromLevel(`${line}\n@.*`).level()).toContain(line);
    }
  }
});

test("Solve plays what it finds, and a long search can be stopped", async ({ player }) => {
  const drawer = await Drawer.making(player);
  await drawer.type(`length: 30\n@${FLOOR.slice(1)}${"*.C.*..C.*..C.*..C.*\n".repeat(9)}`);
  await player.click("Solve");
  await expect(drawer.status).toContainText(/Positions tried: [1-9]/);
  await player.click("Stop");
  await expect(drawer.status).toHaveText("Nobody has finished it yet");

  await drawer.type("speed: manual\n@#*\n...");
  await player.click("Solve");
  await expect(player.dialog).toHaveCount(0);
  await player.wait(5000);
  expect(await player.state()).toMatchObject({ outcome: "won", steps: 4 });
  await player.press("Escape");
  await expect(drawer.status).toContainText("Solved in 4");
});

test("the replay of a test is a test too, with the way back", async ({ player }) => {
  const drawer = await Drawer.making(player);
  await drawer.type("time: 1\nedges: wrap\n@.....");
  await drawer.test();
  await player.press("right");
  await player.crash();
  await player.click("Watch");
  await expect(player.standing).toHaveText("Replay");
  await expect(player.page.locator("#edit")).toBeVisible();
  await player.press("Escape");
  await expect(drawer.map).toBeVisible();
});

test("a maze is copied, mirrored, resized and given rules", async ({ player, page }) => {
  const drawer = new Drawer(player);
  await player.open("?maze=pillars&size=14");
  const { walls } = await player.state();
  await player.menu("levels");
  await player.click("Edit a copy");
  await expect(drawer.map).toBeVisible();
  expect((await drawer.rows()).join("").split("#").length - 1).toBe(walls.length);
  await page.locator("#mirror").click();
  await drawer.drag("crate", [0, 0]);
  await player.click("Rules");
  await page.getByLabel("Width").selectOption("3");
  await page.getByLabel("Width").selectOption("15");
  await page.getByLabel("Hint").fill("Mind the crates");
  await page.getByLabel("Players").selectOption("2");
  await page.locator("[name=modes][value=big]").check();
  await player.press("Escape");
  await expect(drawer.status).toHaveText("Each snake needs exactly one start.");
  await drawer.drag("start", [7, 0]);
  await expect(drawer.status).toHaveText("An arena, with no goal");
  expect(await drawer.text()).toMatch(/^hint: Mind the crates\nmodes: big\n\nC\.{6}@\.{5}C\.\n/);
  await drawer.test();
  expect((await player.state()).snakes).toHaveLength(2);
});

test("text is saved and opened as a file, and a bad text loses nothing", async ({
  player,
  page,
}) => {
  const drawer = await Drawer.making(player);
  await player.click("Text");
  const open = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await open(Buffer.from("\ufeffname: Сад\r\n@ . *\r\n", "utf16le"));
  await expect.poll(() => drawer.text()).toBe("name: Сад\n\n@.*\n");
  const download = page.waitForEvent("download");
  await player.click("Save a file");
  expect(await readFile(await (await download).path(), "utf8")).toContain("name: Сад");
  await open(Buffer.alloc(70_000));
  await expect(page.locator("#text-line")).toContainText("64 KB");
  await page.locator("#level-text").fill("@..\n...\n..");
  await expect(page.locator("#text-line")).toContainText("Line 3");
  await player.press("Escape");
  await player.click("Text");
  await expect(page.locator("#level-text")).toHaveValue("@..\n...\n..");
  expect(await drawer.rows()).toEqual(["@.*"]);
});

test("the single file has the editor too", async ({ player, page }) => {
  await page.goto(pathToFileURL(join(ROOT, "target/package/snake.html")).href);
  await player.menu("levels");
  await player.click("Make one");
  await new Drawer(player).drag("door", [0, 0]);
  await expect(page.locator("#editor-status")).toHaveText("A door needs a key.");
});
