// The page's frame: the title, the choice of game, which view is showing, and whether the editor still answers.
import "./adding.js";
import "./actions.js";
import "./new-card.js";
import "./phone.js";
import "./verdict.js";
import { game, openGame, post } from "./api.js";
import { coverSaved, showCover } from "./cover.js";
import { $, attempt, fillSelect } from "./dom.js";
import { showPages } from "./pages.js";
import { showPrinting } from "./printing.js";
import { showRules } from "./rules.js";
import { follow, on, refresh, state } from "./store.js";

const VIEWS = { cards: () => {}, cover: showCover, pages: () => Promise.all([showRules(), showPages()]), print: showPrinting };
const title = $("#title");
const view = () => (Object.hasOwn(VIEWS, location.hash.slice(1)) ? location.hash.slice(1) : "cards");
let revision = null;
let was = null;

function showView() {
  for (const name of Object.keys(VIEWS)) {
    $(`#${name}-view`).hidden = name !== view();
    $(`nav [href="#${name}"]`).ariaCurrent = name === view() ? "page" : null;
  }
  if (state.stamp) VIEWS[view()]();
}

title.addEventListener("focus", () => ({ revision, title: was } = state));
title.addEventListener("keydown", ({ key, isComposing }) => {
  if (key === "Escape") title.value = state.title;
  if ((key === "Enter" || key === "Escape") && !isComposing) title.blur();
});
title.addEventListener("blur", async () => {
  if (title.value === state.title) return;
  await attempt(() => post("title", { title: title.value, revision, was }));
  await refresh();
});
$("#game").onchange = async ({ target: { value } }) => {
  await coverSaved();
  openGame(value);
};

document.addEventListener("disconnected", ({ detail }) => {
  $("#stopped-title").textContent = detail.wasRestarted ? "The editor has been restarted" : "The editor has stopped";
  if (!$("#stopped-dialog").open) $("#stopped-dialog").showModal();
});
document.addEventListener("connected", () => $("#stopped-dialog").close());

on("cards", () => {
  if (document.activeElement !== title) title.value = state.title;
  document.title = `${state.title || game} · cardgen`;
  $("#grid").classList.toggle("outdated", Boolean(state.broken));
  showView();
});
on("status", () => {
  fillSelect($("#game"), [...new Set([...state.status.games, game])].map((name) => [name, name]));
  $("#game").value = game;
  if (view() !== "cards") showView();
});
// With a dialog open, Back closes that, as Escape does, and the screen stays.
addEventListener("hashchange", ({ oldURL }) => {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  if (!dialog) return showView();
  history.pushState(null, "", oldURL);
  if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
});
showView();
follow();
