import { pickSurprise, SURPRISES } from "../../www/js/menus/games/surprises.js";
import { autoplay, Game } from "./support/module.js";
import { expect, test } from "./support/test.js";
import { loadWords } from "./support/words.js";

async function choose(player, name) {
  await player.menu("game");
  await player.dialog.getByRole("button", { name }).click();
  await expect(player.dialog).toBeHidden();
  await player.wait(1000, 1);
}

test("each named game is on the board after one press", async ({ player, page }) => {
  await player.open("?preset=neon&maze=court");
  for (const [name, rules] of [
    ["Relaxed", { size: 15, speed: 5, apples: 3, modes: ["zen"] }],
    ["Sprint", { goal: 25, modes: [] }],
    ["Duel", { players: 2, rival: "medium" }],
    ["Together", { players: 2, rival: "none" }],
    ["Classic", { size: 20, speed: 8, players: 1 }],
  ]) {
    await choose(player, name);
    expect(await player.state()).toMatchObject({
      phase: "ready",
      rules: { preset: "classic", maze: "none", ...rules },
    });
    await expect(page.locator("#game")).toBeFocused();
  }
});

test("the board names a surprise, and the next is another, even after a reload", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => Object.assign(Math, { random: () => 0 }));
  await player.open();
  await choose(player, "Surprise me");
  await expect(player.prompt).toContainText(/Shortcuts.*come out of the other.*Press an arrow key/);
  await choose(player, "Classic");
  await expect(player.prompt).not.toContainText("Shortcuts");
  await player.reload();
  await choose(player, "Surprise me");
  await expect(player.prompt).toContainText("Treasure hunt");
});

test("every surprise comes up before any comes again", () => {
  const picks = [pickSurprise("")];
  while (picks.length < 200) picks.push(pickSurprise(picks.at(-1)));
  const names = Object.keys(SURPRISES);
  expect(picks.slice(0, names.length).sort()).toEqual(names.sort());
  expect(picks.filter((name, place) => name === picks[place - 1])).toEqual([]);
});

test("every surprise has words, gives a second to look, and scores quickly", async () => {
  const words = await loadWords("en", "games");
  for (const [name, rules] of Object.entries(SURPRISES)) {
    expect(words).toHaveProperty([`surprise.${name}`]);
    expect(words).toHaveProperty([`surprise.${name}.line`]);
    const idle = new Game(`${rules}&seed=1`);
    const { speed } = idle.state().rules;
    for (let step = 0; step < speed; step++) idle.step();
    expect(idle.state().outcome, name).toBe(null);
    const played = [...autoplay(new Game(`${rules}&seed=1`), 15 * speed)].at(-1);
    expect(played.snakes[0].score, name).toBeGreaterThanOrEqual(4);
  }
});
