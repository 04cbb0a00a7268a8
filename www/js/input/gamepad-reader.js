// What one gamepad holds down, whether or not the browser knows its layout.

import { directionOf } from "./direction.js";

const DEAD_ZONE = 0.5;
/** How far from an exact value a digital axis may report. */
const NOISE = 0.05;
/** By their numbers in the standard mapping, which most other pads follow too. @type {Record<number, string>} */
const BUTTONS = {
  0: "confirm",
  1: "back",
  2: "redo",
  3: "menu",
  4: "boost",
  5: "boost",
  6: "boost",
  7: "boost",
  8: "menu",
  9: "start",
  12: "up",
  13: "down",
  14: "left",
  15: "right",
};
/** A hat is one axis, with eight positions clockwise from -1 to 1. It rests beyond them. */
const HAT = ["up", "", "right", "", "down", "", "left", ""];

export class GamepadReader {
  /** Buttons and axes that have been seen at rest. An unknown device may have others stuck. @type {Set<string>} */
  #trusted = new Set();
  /**
   * Axes that have been seen part of the way over, as a stick or a trigger is and a D-pad is not.
   * @type {Set<number>}
   */
  #analogue = new Set();

  /** @param {Gamepad} gamepad @returns {Set<string>} */
  read({ mapping, buttons, axes }) {
    const isStandard = mapping === "standard";
    const held = new Set(/** @type {string[]} */ ([]));
    /** @param {string} source @param {boolean} isResting @param {string} [control] */
    const note = (source, isResting, control) => {
      if (isResting) {
        this.#trusted.add(source);
      } else if (control && (isStandard || this.#trusted.has(source))) {
        held.add(control);
      }
    };
    /** @param {number} first */
    const notePair = (first) => {
      const [right = 0, down = 0] = axes.slice(first);
      note(
        `pair ${first}`,
        Math.hypot(right, down) < DEAD_ZONE,
        directionOf(right, down, DEAD_ZONE),
      );
    };

    buttons.forEach(
      ({ pressed }, number) => void note(`button ${number}`, !pressed, BUTTONS[number]),
    );
    notePair(0);
    if (!isStandard) {
      axes.forEach(
        (value, axis) =>
          void note(`hat ${axis}`, value > 1 + NOISE, HAT[Math.round((value + 1) * 3.5)]),
      );
      if (!axes.some((_, axis) => this.#trusted.has(`hat ${axis}`))) {
        this.#digitalPairs(axes).forEach(notePair);
      }
    }
    return held;
  }

  /** Where a D-pad is a pair of axes, they come after the sticks and triggers. @param {readonly number[]} axes */
  #digitalPairs(axes) {
    for (const [axis, value] of axes.entries()) {
      if (Math.abs(value - Math.round(value)) > NOISE) {
        this.#analogue.add(axis);
      }
    }
    return [...axes.keys()].filter(
      (first) =>
        first >= 2 &&
        (axes.length - first) % 2 === 0 &&
        !this.#analogue.has(first) &&
        !this.#analogue.has(first + 1),
    );
  }
}
