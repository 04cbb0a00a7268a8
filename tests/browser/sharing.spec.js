import { Drawer } from "./support/drawer.js";
import { expect, PHONE, test } from "./support/test.js";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function finishARun(player) {
  await player.open("?seed=1");
  await player.eat(2);
  await player.crash();
  return `${player.url}#replay=${await player.replay()}`;
}

test("Share copies a link that shows the same run", async ({ player, otherTab, page }) => {
  const link = await finishARun(player);
  await player.click("Share");
  await expect(player.toast).toContainText("Link copied");
  expect(await clipboard(page)).toBe(link);

  await otherTab.open(new URL(link).hash);
  await otherTab.click("Watch");
  await otherTab.steps(1000);
  expect(await otherTab.state()).toEqual(await player.state());
});

test("with no clipboard and no sheet, the link is text to select", async ({ player, page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    delete Navigator.prototype.share;
  });
  const link = await finishARun(player);
  await player.click("Share");
  await expect(player.dialog.getByRole("textbox")).toHaveValue(link);
  await expect(player.dialog.getByRole("textbox")).toBeFocused();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Share opens the system's sheet", async ({ player, page }) => {
    await page.addInitScript(() => {
      navigator.share = async (data) => Object.assign(window, { shared: data });
    });
    const link = await finishARun(player);
    await page.getByRole("button", { name: "Share" }).tap();
    expect(await page.evaluate(() => shared.url)).toBe(link);
  });
});

test("Share on a test's win gives the level with its par", async ({ player, page, elsewhere }) => {
  const drawer = await Drawer.making(player);
  await drawer.type("speed: manual\n@.E");
  await drawer.test();
  await player.press("right", "right");
  await player.click("Share", player.card);
  await expect(player.toast).toContainText("copied");
  await elsewhere.open(new URL(await clipboard(page)).hash);
  await expect(elsewhere.prompt).toContainText("Can be done in 2 steps");
});
