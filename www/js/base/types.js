// What the page adds to the objects that the core hands over. snake.d.ts declares those.

/** @import { Internal } from "../../snake.js" */

/**
 * @typedef {object} PlaceInCampaign
 * @property {number} [number]
 * @property {string} [unlocked] The outfit that its win has just unlocked.
 * @property {string} [endedWorld] The name of the world that its win has just finished.
 * @property {() => unknown} [openNext] Opens what follows a win: the next level, or the world's ending.
 */

/** @typedef {Internal.Level & PlaceInCampaign} Level */

export {};
