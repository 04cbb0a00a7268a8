// The editor's Text: what is typed, pasted or opened becomes the level that was meant, or says why not.

import { Drawer } from "./support/drawer.js";
import { Game } from "./support/module.js";
import { expect, test } from "./support/test.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("a text with an error is marked, outlasts a reload, and is never passed over", async ({
  player,
  page,
}) => {
  const drawer = await Drawer.making(player);
  const [field, typed] = [page.locator("#level-text"), "@.*\n...\n..\n..."];
  await player.click("Text");
  await field.fill(typed);
  await expect(field).toHaveCSS("--marked-line", "3");
  await player.click("Done");
  await expect(page.locator("#text-line")).toContainText("Mend this, or discard it. Line 3");
  expect(await field.evaluate((it) => [it.selectionStart, it.selectionEnd])).toEqual([8, 10]);

  await player.reload();
  await expect(drawer.status).toContainText("has an error");
  await player.click("Share", player.dialog);
  await expect(drawer.status).toContainText("Fix this first");
  await player.click("Text");
  await expect(field).toHaveValue(typed);
  await player.click("Discard typing");
  await expect(field).toHaveValue(await drawer.text());
  await field.fill("solution: R\n@.*");
  await expect(page.locator("#text-line")).toContainText("The solution does not win");
  await expect(field).toHaveCSS("--marked-line", "1");
  await player.click("Done");
  await expect(drawer.status).toContainText("The solution does not win");
});

test("a pasted level takes the blank's place, and a link any text's", async ({ player, page }) => {
  const drawer = await Drawer.making(player);
  await player.click("Text");
  async function paste(text) {
    await page.evaluate((it) => navigator.clipboard.writeText(it), text);
    await page.locator("#level-text").press("Control+End");
    await page.keyboard.press("Control+v");
  }
  await paste("Two rows\n@…*\n#…#\n");
  await expect.poll(() => drawer.text()).toBe("name: Two rows\n\n@...*\n#...#\n");
  await paste("#####");
  await expect.poll(() => drawer.rows()).toEqual(["@...*", "#...#", "#####"]);
  await paste(`https://example.org/#replay=${Game.fromLevel("@.E").replay()}`);
  await expect.poll(() => drawer.text()).toBe("@.E\n");
});

test("a file that is not Unicode says how to save it", async ({ player, page }) => {
  await player.open();
  await new Drawer(player).openMine();
  const buffer = Buffer.from("name: Café\n@.*", "latin1");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer });
  await expect(player.dialog).toContainText("Save it again with the encoding UTF-8");
  await expect(player.dialog.getByRole("group")).toHaveCount(0);
});
