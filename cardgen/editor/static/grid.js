// The cards as tiles. They are made, and their pictures loaded, as they scroll into view.
import { hasJustClosed, openCard } from "./card-dialog.js";
import { $, counted, element } from "./dom.js";
import { clearFilters, matchingCards, newest } from "./filters.js";
import { extendTo, select, selected, toggle } from "./selection.js";
import { on, state } from "./store.js";
import { thumbnailOf, tileOf } from "./tiles.js";

const BATCH = 36;
const grid = $("#grid");
let matches = [];
let shown = BATCH;
let tiles = new Map();
// The tile that Tab stops at. Arrow keys reach the others.
let stop = null;

export const shownKeys = () => matches.map((card) => card.key);

const nearView = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      target.src = target.dataset.src;
      nearView.unobserve(target);
    }
  },
  { rootMargin: "150px" },
);

const atEnd = new IntersectionObserver(
  (entries) => {
    if (!entries.at(-1).isIntersecting || shown >= matches.length) return;
    shown += BATCH;
    draw();
  },
  { rootMargin: "500px" },
);

function tagsOf(card) {
  const origin = newest.has(card.key) ? "New" : (card.mine && "Mine") || (card.edited && "Edited");
  const tags = [origin, card.copies !== 1 && `×${card.copies}`, card.leftOut && "Left out", state.flagged.has(card.key) && "Problem"];
  return tags.filter(Boolean);
}

function newTile(card) {
  const [width, height] = state.decks.find((deck) => deck.id === card.deck).size;
  const image = element("img", { className: "card", alt: card.label, draggable: false });
  image.style.aspectRatio = `${width} / ${height}`;
  image.dataset.src = thumbnailOf(card);
  nearView.observe(image);
  const tick = element("span", { className: "tick-mark", title: "Select" });
  const tile = element("div", { className: "tile", role: "option" }, image, element("span", { className: "tags" }), tick);
  tile.dataset.key = card.key;
  return tile;
}

function update(tile, card) {
  const tags = tagsOf(card).map((textContent) => element("span", { textContent, className: textContent.toLowerCase() }));
  tile.querySelector(".tags").replaceChildren(...tags);
  tile.classList.toggle("left-out", card.leftOut);
  tile.ariaSelected = selected.has(card.key);
  return tile;
}

/** Tiles that look the same stay, and so keep their picture. The focus stays in its place. */
function draw() {
  const focused = [...grid.children].indexOf(document.activeElement);
  const kept = new Map();
  for (const card of matches.slice(0, shown)) {
    const look = `${card.key} ${card.version} ${state.look}`;
    kept.set(look, update(tiles.get(look) ?? newTile(card), card));
  }
  for (const [look, tile] of tiles) if (!kept.has(look)) tile.remove();
  const inOrder = [...kept.values()];
  inOrder.forEach((tile, index) => grid.children[index] === tile || grid.insertBefore(tile, grid.children[index] ?? null));
  tiles = kept;
  const stopAt = tileOf(stop) ?? inOrder[Math.min(Math.max(focused, 0), inOrder.length - 1)];
  for (const tile of inOrder) tile.tabIndex = tile === stopAt ? 0 : -1;
  if (focused >= 0) stopAt?.focus({ preventScroll: true });
  atEnd.unobserve($("#more"));
  atEnd.observe($("#more"));
}

function filter() {
  matches = matchingCards();
  $("#count").textContent = matches.length ? counted(matches.length, "card") : "No card matches";
  select(shownKeys().filter((key) => selected.has(key)));
}

/** Puts cards that were just added first, whatever was being looked for. */
export function showNewest(keys) {
  newest.clear();
  for (const key of keys) newest.add(key);
  clearFilters();
  filter();
  if (grid.getBoundingClientRect().top < 0) scrollTo(0, 0);
}

function focusAt(index) {
  shown = Math.max(shown, index + 1);
  stop = matches[Math.min(Math.max(index, 0), matches.length - 1)].key;
  draw();
  tileOf(stop).focus();
}

grid.addEventListener("focusin", ({ target }) => (stop = target.dataset.key));
grid.addEventListener("click", (event) => {
  const key = event.target.closest(".tile")?.dataset.key;
  if (!key) return;
  if (event.shiftKey) extendTo(key, shownKeys());
  else if (selected.size || event.ctrlKey || event.metaKey || event.target.matches(".tick-mark")) toggle(key);
  else openCard(key, shownKeys());
});
grid.addEventListener("keydown", (event) => {
  const { key } = event.target.dataset;
  const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (step) {
    if (event.shiftKey && !selected.has(key)) toggle(key);
    focusAt(shownKeys().indexOf(key) + step);
    if (event.shiftKey) extendTo(stop, shownKeys());
  } else if (event.key === "Enter" && !hasJustClosed()) openCard(key, shownKeys());
  else if (event.key === " ") event.shiftKey ? extendTo(key, shownKeys()) : toggle(key);
  else if (event.key === "a" && (event.ctrlKey || event.metaKey)) select(shownKeys());
  else return;
  event.preventDefault();
});
$("#filters").addEventListener("input", () => {
  shown = BATCH;
  filter();
});
$("#select-all").onclick = () => select(shownKeys());
// A tile that the dialog drew ahead of the server is drawn again, since the card may be as it was after all.
on("cards", () => {
  tiles = new Map([...tiles].map(([look, tile]) => [tile.firstChild.dataset.isForetold ? `${look} foretold` : look, tile]));
  filter();
});
on("flagged", filter);
on("selection", draw);
