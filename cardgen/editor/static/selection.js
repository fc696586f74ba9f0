// The cards that are selected, by key. Only cards that are shown can be.
import { announce } from "./store.js";

export const selected = new Set();
let anchor = null;

export function select(keys) {
  selected.clear();
  for (const key of keys) selected.add(key);
  announce("selection");
}

export function toggle(key) {
  if (!selected.delete(key)) selected.add(key);
  anchor = key;
  announce("selection");
}

/** Adds every card from the one last toggled to this one. */
export function extendTo(key, shownKeys) {
  if (!selected.size || !shownKeys.includes(anchor)) anchor = key;
  const [first, last] = [shownKeys.indexOf(anchor), shownKeys.indexOf(key)].sort((a, b) => a - b);
  select([...selected, ...shownKeys.slice(first, last + 1)]);
}
