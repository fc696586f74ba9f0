// Which cards are shown, and in what order.
import { get } from "./api.js";
import { $, attempt, coalesced, fillSelect } from "./dom.js";
import { announce, on, state } from "./store.js";

let chosen = new Set();
const KINDS = {
  chosen: (card) => chosen.has(card.key),
  "": () => true,
  mine: (card) => card.mine || card.edited,
  adult: (card) => card.adult,
  family: (card) => !card.adult,
  "left-out": (card) => card.leftOut,
  problem: (card) => state.flagged.has(card.key),
};
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

/** The keys of the cards that were added last. */
export const newest = new Set();

export const deckOptions = (first) => [["", first], ...state.decks.map((deck) => [deck.id, deck.name])];
export const clearFilters = () => $("#filters").reset();

export function matchingCards() {
  const words = plain($("#search").value).split(/\s+/).filter(Boolean);
  const [deck, isOfKind] = [$("#deck").value, KINDS[$("#kind").value]];
  const hasWords = (card) => words.every((word) => plain(`${card.label} ${card.text} ${card.translation} ${card.id}`).includes(word));
  const cards = state.cards.filter((card) => (!deck || card.deck === deck) && isOfKind(card) && hasWords(card));
  // What you added last comes first, then the pictures. Nobody opens the editor onto the 18+ cards.
  const mine = cards.filter((card) => card.mine).reverse().sort((a, b) => newest.has(b.key) - newest.has(a.key));
  const others = cards.filter((card) => !card.mine).sort((a, b) => a.sortsAsAdult - b.sortsAsAdult || b.scene - a.scene);
  return [...mine, ...others];
}

$("#filters").onsubmit = (event) => event.preventDefault();
on("cards", () => fillSelect($("#deck"), deckOptions("All decks")));

const readChosen = coalesced(async () => {
  if ($("#kind").value !== "chosen") return;
  chosen = new Set((await attempt(() => get("chosen")))?.keys);
  announce("flagged");
});
$("#kind").addEventListener("input", readChosen);
on("status", readChosen);
