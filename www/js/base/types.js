// What the page adds to the objects that the core hands over. snake.d.ts declares those.

/** @import { Internal } from "../../snake.js" */

/**
 * @typedef {object} PlaceInCampaign
 * @property {number} [number]
 * @property {boolean} [isLast] Whether every other level of the campaign is finished.
 * @property {string} [next] The text of the level to play after it.
 */

/** @typedef {Internal.Level & PlaceInCampaign} Level */

export {};
