// The game as the page last saw it. It follows the files on disk.
import { get } from "./api.js";
import { attempt, coalesced } from "./dom.js";

const POLL_MS = 800;
const events = new EventTarget();
let byKey = new Map();

/** While game.yaml is `broken` the last good cards stay. `flagged` are the keys of those with a problem. */
export const state = { stamp: null, title: "", decks: [], cards: [], broken: null, flagged: new Set(), status: {} };
export const cardAt = (key) => byKey.get(key);

/** The events are "cards", "status", "flagged" and "selection". */
export const on = (name, listener) => events.addEventListener(name, () => listener());
export const announce = (name) => events.dispatchEvent(new Event(name));

async function readStatus() {
  const status = await get("status");
  if (JSON.stringify(status) === JSON.stringify(state.status)) return;
  state.status = status;
  announce("status");
}

export const refresh = coalesced(() =>
  attempt(async () => {
    Object.assign(state, await get("cards"));
    byKey = new Map(state.cards.map((card) => [card.key, card]));
    announce("cards");
    await readStatus();
  }),
);

export async function follow() {
  if (state.stamp === null) await refresh();
  if (!document.hidden) {
    await attempt(async () => {
      await readStatus();
      document.dispatchEvent(new Event("connected"));
      if (state.status.stamp !== state.stamp) await refresh();
    }, () => {});
  }
  setTimeout(follow, POLL_MS);
}
