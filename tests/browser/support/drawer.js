// A player at the editor. What they have drawn is read from storage.

export class Drawer {
  /** Opens the page, and a blank draft. */
  static async making(player, address = "") {
    const drawer = new Drawer(player);
    await player.open(address);
    await player.menu("levels");
    await player.page.locator("#make").click();
    await drawer.map.waitFor();
    return drawer;
  }

  constructor(player) {
    this.player = player;
    this.page = player.page;
    this.map = this.page.locator("#map");
    this.status = this.page.locator("#editor-status");
  }

  brush(name) {
    return this.page.locator(`[data-brush="${name}"]`);
  }

  async text() {
    const stored = Object.entries(await this.player.stored());
    return JSON.parse(stored.find(([key]) => key.startsWith("snake.level."))[1]).text;
  }

  async rows() {
    return (await this.text()).trim().split("\n\n").at(-1).split("\n");
  }

  async cellWidth() {
    return (await this.page.locator("#map .cursor").boundingBox()).width;
  }

  async middleOf([column, row]) {
    const { x, y } = await this.page.locator("#map .layer").boundingBox();
    const cell = await this.cellWidth();
    return { x: x + (column + 0.5) * cell, y: y + (row + 0.5) * cell };
  }

  async drag(brush, from, to = from) {
    await this.brush(brush).click();
    const [start, end] = [await this.middleOf(from), await this.middleOf(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y);
    await this.page.mouse.up();
  }

  /** Puts a finger on each cell of `from`, and lifts them at `to`. */
  async touch(from, to = from) {
    await this.player.wait(1000, 1);
    const points = (cells) =>
      Promise.all(cells.map(async (cell, id) => ({ id, ...(await this.middleOf(cell)) })));
    const moves = { touchStart: await points(from), touchMove: await points(to), touchEnd: [] };
    const device = await this.page.context().newCDPSession(this.page);
    for (const [type, touchPoints] of Object.entries(moves)) {
      await device.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await this.player.wait(1000, 1);
  }

  /** Replaces the draft, in the Text view. */
  async type(text) {
    await this.page.locator("#edit-text").click();
    await this.page.locator("#level-text").fill(text);
    await this.page.locator(".dialog-top .primary").click();
    await this.map.waitFor();
  }

  async test() {
    await this.page.locator("#test").click();
    await this.player.dialog.waitFor({ state: "detached" });
  }

  async openMine() {
    await this.player.menu("levels");
    await this.page.locator("#mine").click();
    await this.page.locator("#make-one").waitFor();
  }

  /** Tabs on to a control, and presses it. */
  async tabTo(selector) {
    const control = this.page.locator(selector);
    while (!(await control.evaluate((node) => node === document.activeElement))) {
      await this.player.press("Tab");
    }
    await this.player.press("Enter");
  }
}
