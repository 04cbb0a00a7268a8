// The wasm module as a bot sees it, in Node.

import { expect, test } from "@playwright/test";
import { Game } from "./support/module.js";
import { FROZEN_LINKS } from "./support/test.js";

test("a new game has the documented state", () => {
  expect(new Game().state()).toEqual({
    phase: "ready",
    gravity: false,
    outcome: null,
    winner: null,
    steps: 0,
    size: 20,
    snakes: [
      {
        cells: [
          [10, 10],
          [9, 10],
          [8, 10],
        ],
        score: 0,
        alive: true,
        heading: "right",
        holes: [],
        growth: 0,
        apples: 0,
        keys: 0,
        carried: false,
        shedding: 0,
      },
    ],
    food: [{ kind: "apple", cell: [5, 5] }],
    walls: [],
    pieces: [],
    skin: [],
    closing: null,
    pace: null,
    time: 0,
    rules: expect.objectContaining({ preset: "classic", size: 20, edges: "wall", modes: [] }),
  });
});

test("mistakes throw errors that name them, and leave the game whole", () => {
  expect(() => new Game("speed=0")).toThrow(/speed may be: 1–50, manual/);
  expect(() => Game.fromReplay("nonsense")).toThrow(/damaged/);
  const game = new Game();
  expect(() => game.turn("north")).toThrow(/direction/);
  expect(() => game.isSafe("north")).toThrow(/direction/);
  expect(() => game.isSafe("up", 1)).toThrow(/player/);
  expect(() => game.turn(3)).toThrow(/direction/);
  for (const wrong of [null, undefined, 7, "2d", {}, { canvas: { width: 400 } }]) {
    expect(() => game.draw(wrong)).toThrow(/2D context/);
  }
  expect(() => new Game({ size: 10 })).toThrow(/string/);
  expect(() => Game.fromReplay(null)).toThrow(/string/);
  expect(() => game.turn("up", 1)).toThrow(/player/);
  expect(() => game.suggest(-1)).toThrow(/player/);
  expect(() => game.turn("up", Number.NaN)).toThrow(/player/);
  expect(() => game.draw(null)).toThrow(/context/);
  game.step();
  expect(() => game.rewind(-1)).toThrow(/seconds/);
  expect(game.state().steps).toBe(1);
  const watched = Game.watch(game.replay());
  expect(() => watched.seek(Number.NaN)).toThrow(/step/);
  watched.seek(Number.POSITIVE_INFINITY);
  expect(watched.state().steps).toBe(1);
});

test("advance counts at most 100 ms, and nothing for NaN or a negative", () => {
  const game = new Game("speed=50&edges=wrap");
  game.turn("up");
  for (const ms of [Number.NaN, -500, undefined, 60_000]) game.advance(ms);
  expect(game.state().steps).toBe(5);
});

test("a bot that follows suggest wins, and its replay ends the same", () => {
  const game = new Game("size=9&apples=2&seed=3");
  while (!game.state().outcome) {
    game.turn(game.suggest());
    game.step();
  }
  game.step();
  expect(game.state().outcome).toBe("won");
  expect(Game.fromReplay(game.replay()).state()).toEqual(game.state());
});

test("fromReplay gives the frozen endings", () => {
  for (const { name, link, steps, outcome } of FROZEN_LINKS) {
    expect(Game.fromReplay(link).state(), name).toMatchObject({ steps, outcome });
  }
});

test("a program can keep saves of its own", () => {
  const game = new Game("seed=3");
  while (game.status().score < 2) {
    game.turn(game.suggest());
    game.step();
  }
  expect(JSON.parse(game.save()).score).toBe(2);
  expect(Game.fromSave(game.save()).replay()).toBe(game.replay());
});
