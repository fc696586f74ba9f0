// Make a card by choosing what it does, in a game whose rules list each card.
import { post } from "./api.js";
import { openCard } from "./card-dialog.js";
import { $, attempt, fillSelect, showProblems } from "./dom.js";
import { showNewest } from "./grid.js";
import { on, refresh, state } from "./store.js";

const form = $("#new-card-form");
const fields = form.elements;
const tell = (problems) => showProblems(form.querySelector(".problems"), problems);

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  tell([]);
  const reply = await attempt(() => post("new-card", { does: fields.does.value, name: fields.cardName.value }), tell);
  if (!reply) return;
  fields.cardName.value = "";
  await refresh();
  showNewest([reply.key]);
  openCard(reply.key);
});

on("cards", () => {
  const patterns = state.patterns ?? [];
  form.hidden = !patterns.length;
  // Such a game takes no card that its rules do not list.
  for (const other of ["#caption-form", "#drop", "#phone"]) $(other).hidden = !form.hidden;
  fillSelect(
    fields.does,
    patterns.map((label) => [label, label]),
  );
});
