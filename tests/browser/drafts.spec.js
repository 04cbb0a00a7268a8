// A draft outlasts Back, a reload, another tab, deletion and refused storage.

import { Drawer } from "./support/drawer.js";
import { expect, frozen, test } from "./support/test.js";

test("Back and a reload keep their place between the game, the editor and a test", async ({
  player,
  page,
}) => {
  const drawer = await Drawer.making(player, "?size=9");
  await drawer.drag("apple", [3, 4]);
  await drawer.test();
  await page.goBack();
  await expect(drawer.map).toBeVisible();
  await page.goForward();
  await player.reload();
  await player.press("right", "right");
  await player.click("Back to the editor");
  await expect(drawer.status).toContainText("Solved in 2");
  await player.reload();
  await expect(drawer.status).toContainText("Solved in 2");
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await expect(page).toHaveURL(/size=9$/);
  await drawer.openMine();
  await expect(player.dialog.getByRole("group")).toHaveCount(1);
});

test("Back closes a panel and then the editor, however many panels have been opened", async ({
  player,
  page,
}) => {
  const drawer = await Drawer.making(player, "?size=9");
  const entries = () => page.evaluate(() => history.length);
  const before = await entries();
  const openPanel = async (id) => {
    await page.locator(id).click();
    await expect(drawer.map).toHaveCount(0);
  };
  for (const panel of ["#edit-rules", "#edit-text"]) {
    await openPanel(panel);
    await page.goBack();
    await expect(drawer.map).toBeVisible();
  }
  await drawer.type("@.*");
  await drawer.test();
  await player.click("Back to the editor");
  await openPanel("#edit-rules");
  await page.goBack();
  await expect(drawer.map).toBeVisible();
  await openPanel("#edit-rules");
  await player.press("Escape");
  await expect(drawer.map).toBeVisible();
  expect(await entries()).toBe(before + 1);
  await page.goBack();
  await expect(player.dialog).toHaveCount(0);
  await expect(page).toHaveURL(/size=9$/);
});

test("edits can be undone and redone after a reload, even one during a test", async ({
  player,
}) => {
  const drawer = await Drawer.making(player);
  for (const column of [0, 1, 2]) await drawer.drag("wall", [column, 0]);
  await player.press("z");
  await player.reload();
  await player.click("Redo");
  expect((await drawer.rows())[0]).toBe("###......");
  await drawer.test();
  await player.reload();
  await player.click("Back to the editor");
  await drawer.map.waitFor();
  await player.press("z", "z");
  expect((await drawer.rows())[0]).toBe("#........");
});

test("two tabs draw on one draft, which is exported, deleted and brought back", async ({
  player,
  otherTab,
  elsewhere,
}) => {
  const [one, other] = [await Drawer.making(player), new Drawer(otherTab)];
  await one.drag("wall", [0, 0]);
  await otherTab.open();
  await other.openMine();
  await otherTab.click("Edit");
  await other.drag("tunnel", [1, 0]);
  await expect(one.status).toContainText("two ends");
  await one.drag("wall", [2, 0]);
  expect((await one.rows())[0]).toBe("#1#......");
  await player.click("Close");
  const file = await player.export();

  await elsewhere.open();
  await elsewhere.import(file);
  await elsewhere.wait(1000);
  await new Drawer(elsewhere).openMine();
  await elsewhere.click("Delete");
  await elsewhere.press("Escape");
  await elsewhere.import(file);
  await elsewhere.import(frozen("export-levels.json"));
  await new Drawer(elsewhere).openMine();
  await expect(elsewhere.dialog.getByRole("button", { name: "Delete" })).toHaveCount(3);
  await elsewhere.dialog.getByText("Deleted", { exact: true }).click();
  await elsewhere.click("Bring back");
  await expect(elsewhere.dialog.getByRole("button", { name: "Delete" })).toHaveCount(4);
  await expect(elsewhere.page.locator("#bin .own-level:not(.deleted)")).toHaveCount(0);
});

test("the open draft is stored again when another tab clears storage", async ({
  player,
  otherTab,
}) => {
  const drawer = await Drawer.making(player);
  await drawer.drag("wall", [0, 0]);
  await otherTab.open();
  await otherTab.page.evaluate(() => localStorage.clear());
  await expect.poll(async () => Object.keys(await otherTab.stored()).join()).toContain("level.");
  await player.reload();
  await drawer.map.waitFor();
  expect((await drawer.rows())[0]).toBe("#........");
});

test("with storage refused, drawing goes on and says that it is not kept", async ({
  player,
  page,
}) => {
  const drawer = await Drawer.making(player);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await drawer.drag("apple", [3, 4]);
  await expect(drawer.status).toContainText("not saving");
  await drawer.test();
  expect((await player.state()).food).toHaveLength(1);
});
