// What `state()` and `isSafe` tell a bot is what the next step does.

import { expect, test } from "@playwright/test";
import { autoplay, Game, Internal } from "./support/module.js";

const OFFSETS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const OPPOSITE = { up: "down", down: "up", left: "right", right: "left" };

const beside = ([x, y], way) => [x + OFFSETS[way][0], y + OFFSETS[way][1]];
const isAt = (cell) => (other) => `${other.cell ?? other}` === `${cell}`;

/** Each step of a game, as the states before and after it. */
function stepsOf(rules, steps = 300) {
  const states = [...autoplay(new Game(`size=12&seed=1&${rules}`), steps)];
  return states.slice(1).map((after, index) => [states[index], after]);
}

function expectEach(steps, isOfInterest, check) {
  const found = steps.filter(([before, after]) => isOfInterest(before, after));
  expect(found.length).toBeGreaterThan(0);
  for (const [before, after] of found) check(before, after);
}

const eats = (before, after) => after.snakes[0].apples > before.snakes[0].apples;

test("the rules come as numbers, words and a list of modes", () => {
  const { rules } = new Game("preset=go&modes=twin,big&speed=manual&rival=easy&goal=9").state();
  expect(rules).toMatchObject({ preset: "go", size: 20, speed: "manual", players: 2, goal: 9 });
  expect(rules.modes).toEqual(["big", "twin"]);
});

test("isSafe says whether a step that way is lived through, in every mode", () => {
  const modes = Internal.vocabulary().keys.find(({ name }) => name === "modes").words;
  // In zen nobody dies.
  for (const mode of modes.filter((mode) => mode !== "zen")) {
    const game = new Game(`size=8&seed=2&modes=${mode}`);
    for (const { snakes, outcome, steps } of autoplay(game, 120)) {
      const { heading, carried } = snakes[0];
      const wrong = Object.keys(OFFSETS).filter((way) => {
        const trial = game.clone();
        trial.turn(way);
        trial.step();
        const lives = trial.state().snakes.every(({ alive }) => alive);
        const goes = carried ? way === heading : way !== OPPOSITE[heading];
        return game.isSafe(way) !== (!outcome && goes && lives);
      });
      if (wrong.length > 0) throw new Error(`${mode}, step ${steps}: ${wrong}`);
    }
  }
});

test("isSafe answers for the player who is named", () => {
  const game = new Game("size=8&players=2");
  game.turn("up", 0);
  game.step();
  game.step();
  expect([game.isSafe("up"), game.isSafe("up", 1)]).toEqual([false, true]);
});

test("a head that eats a portal comes out at its other end", () => {
  expectEach(stepsOf("modes=portal&apples=2"), eats, (before, { snakes: [snake] }) => {
    const eaten = before.food.find(isAt(beside(before.snakes[0].cells[0], snake.heading)));
    expect(snake.cells[0]).toEqual(eaten.otherEnd);
  });
});

test("landing follows portals and wrapped edges, and stops at walls", () => {
  const game = new Game("modes=portal&seed=1");
  const [{ cell, otherEnd }] = game.state().food;
  expect(game.landing(beside(cell, "left"), "right")).toEqual(otherEnd);
  expect(game.landing([0, 0], "up")).toBeNull();
  expect(new Game("edges=wrap").landing([0, 0], "up")).toEqual([0, 19]);
  for (const wrong of [null, undefined, "00", [0], [-1, 0], [0, 20], [0.5, 0], [Number.NaN, 0]]) {
    expect(() => game.landing(wrong, "up")).toThrow(/cell of the board/);
  }
});

test("an apple is eaten from a side that has no shield", () => {
  const hasShields = (before, after) => eats(before, after) && before.food[0].shields;
  expectEach(stepsOf("modes=shields"), hasShields, ({ food }, { snakes }) => {
    expect(food[0].shields).not.toContain(OPPOSITE[snakes[0].heading]);
  });
});

test("growth is spent a cell at a time, and every other cell of a cheese is a hole", () => {
  const grows = (before, after) => before.snakes[0].growth > 0 && !eats(before, after);
  expectEach(stepsOf("modes=big,cheese"), grows, ({ snakes: [was] }, { snakes: [is] }) => {
    expect([is.cells.length, is.growth]).toEqual([was.cells.length + 1, was.growth - 1]);
    expect(Math.abs(is.cells.length - 2 * is.holes.length)).toBeLessThanOrEqual(1);
    expect(is.cells).toEqual(expect.arrayContaining(is.holes));
  });
});

test("a ring is wall when its steps are up, and a skin is among the walls", () => {
  const closes = ({ closing }) => closing?.stepsLeft === 1;
  expectEach(stepsOf("modes=squeeze"), closes, ({ closing }, { walls }) => {
    expect(walls).toEqual(expect.arrayContaining(closing.cells));
  });
  const sheds = (before, after) => after.skin.length > before.skin.length;
  expectEach(stepsOf("modes=shed"), sheds, ({ snakes: [was] }, { skin, walls, snakes: [is] }) => {
    expect([skin, is.shedding]).toEqual([walls, was.shedding - 1]);
  });
});

test("a level's pieces say where they lead, and whether they are open", () => {
  const game = Game.fromLevel("length: 1\nfacing: right\n\n@1#1K>_=*E");
  const of = (kind) => game.state().pieces.filter((piece) => piece.kind === kind);
  const [near, far] = of("tunnel");
  expect([near.otherEnd, far.otherEnd]).toEqual([far.cell, near.cell]);
  expect(of("arrow")).toMatchObject([{ direction: "right" }]);
  expect(game.state().food).toMatchObject([{ placed: true }]);
  const seen = Array.from({ length: 6 }, () => {
    game.step();
    const [{ keys, carried }] = game.state().snakes;
    return [keys, carried, of("gate")[0].open, of("exit")[0].open];
  });
  expect(seen).toEqual([
    [0, false, false, false],
    [1, false, false, false],
    [1, true, false, false],
    [1, false, true, false],
    [1, false, true, false],
    [1, false, true, true],
  ]);
});

test("with gravity, a step that ends on a thorn is not safe", () => {
  const game = Game.fromLevel("gravity: on\nshape: L\n.@...E\n#XX...");
  const thorns = game.state().pieces.filter(({ kind }) => kind === "thorn");
  expect(thorns).toMatchObject([{ cell: [1, 5] }, { cell: [2, 5] }]);
  expect(game.isSafe("right")).toBe(false);
  game.turn("right");
  expect(game.state()).toMatchObject({ gravity: true, outcome: "thorn" });
});
