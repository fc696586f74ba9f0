// Which cards are shown, and in what order.
import { $, fillSelect } from "./dom.js";
import { on, state } from "./store.js";

const KINDS = {
  "": () => true,
  mine: (card) => card.mine,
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
  const hasWords = (card) => words.every((word) => plain(`${card.label} ${card.text} ${card.id}`).includes(word));
  const cards = state.cards.filter((card) => (!deck || card.deck === deck) && isOfKind(card) && hasWords(card));
  // What you added last comes first, then the pictures. Nobody opens the editor onto the 18+ cards.
  const mine = cards.filter((card) => card.mine).reverse().sort((a, b) => newest.has(b.key) - newest.has(a.key));
  const others = cards.filter((card) => !card.mine).sort((a, b) => a.adult - b.adult || b.scene - a.scene);
  return [...mine, ...others];
}

$("#filters").onsubmit = (event) => event.preventDefault();
on("cards", () => fillSelect($("#deck"), deckOptions("All decks")));
