// What the grid and the card's dialog both need to know of a tile.
import { address } from "./api.js";
import { $, pixels } from "./dom.js";
import { state } from "./store.js";

const THUMBNAIL_WIDTH = 200;

export const tileOf = (key) => $(`#grid [data-key="${CSS.escape(key)}"]`);

export const thumbnailOf = (card, more = {}) =>
  address("card.png", { key: card.key, width: pixels(THUMBNAIL_WIDTH), v: `${state.look}${card.version}`, ...more });
