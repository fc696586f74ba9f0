// The dialog that changes one card. Nothing is saved before Save or a step to the next card.
import { address, post } from "./api.js";
import { fieldInput } from "./card-fields.js";
import { postChange, toastWithUndo } from "./changing.js";
import * as crop from "./crop.js";
import { $, askFirst, attempt, coalesced, pixels, showProblems } from "./dom.js";
import { showGuides } from "./guides.js";
import { cardAt, on, refresh, state } from "./store.js";
import { thumbnailOf, tileOf } from "./tiles.js";

const MOST_ZOOM = 20;
const GONE = { severity: "error", message: "this card is no longer in the game’s files as it was; copy what you typed" };
const dialog = $("#card-dialog");
const form = $("#card-form");
const fields = form.elements;
const tell = (problems) => showProblems($("#card-problems"), problems, { withPlaces: Boolean(state.broken) });
let card = null;
// The keys that next and previous step through.
let order = [];
let changes = {};
let edits = 0;
let isBusy = false;
// While the game is read again after a save: it gives the saved card's old and new key.
let rereading = null;

let closedAt = -Infinity;

/** The second of two quick presses of Enter lands on the card's tile, and must not open it again. */
export const hasJustClosed = () => performance.now() - closedAt < 400;
const current = (key) => (key in changes ? changes[key] : card.crop[key]);
const showZoom = (zoom) => (fields.zoom.value = Math.log(zoom) / Math.log(MOST_ZOOM));

/** A card that is asked for just after a save waits for its new revision, or its own save would be refused. */
export async function openCard(asked, keys = [asked]) {
  const renamed = await rereading;
  const keyNow = (key) => (renamed?.from === key ? renamed.to : key);
  if (!cardAt(keyNow(asked))) return;
  card = cardAt(keyNow(asked));
  order = keys.map(keyNow).filter(cardAt);
  changes = {};
  fillIn();
  if (!dialog.open) dialog.showModal();
  change({});
}

function fillIn() {
  const index = order.indexOf(card.key);
  $("#card-place").textContent = `${index + 1} of ${order.length.toLocaleString("en")}`;
  $("#previous").ariaDisabled = index === 0;
  $("#next").ariaDisabled = index === order.length - 1;
  fields.cardName.value = card.name;
  fields.text.value = card.text;
  fields.copies.value = card.copies;
  fields.adult.checked = card.adult;
  fields.leftOut.checked = card.leftOut;
  showZoom(card.crop?.zoom ?? 1);
  crop.clear();
  $("#name-field").hidden = !card.hasName;
  $("#card-fields").replaceChildren(...card.fields.map((field) => fieldInput(field, change)));
  $("#card-translated").hidden = !card.translation;
  $("#revert").hidden = !card.edited;
  $("#crop").hidden = $("#photo-fields").hidden = !card.crop;
  $("#delete").hidden = !card.deletable;
  $("#card-preview").src = thumbnailOf(card);
  $("#card-back").src = thumbnailOf(card, { back: 1, width: pixels(310) });
  tell([]);
}

function showOutdated(problems) {
  form.classList.add("outdated");
  tell(problems);
}

const preview = coalesced(async () => {
  if (state.broken || !cardAt(card.key)) return showOutdated(state.broken ?? [GONE]);
  const [asked, shown, rotate] = [edits, card, card.crop && current("rotate")];
  const reply = await attempt(() => post("preview", { key: card.key, changes }, { width: pixels(310) }), showOutdated);
  if (!reply || shown !== card) return;
  form.classList.remove("outdated");
  $("#card-preview").src = reply.image;
  if (!("text" in changes) && asked === edits && fields.text.value !== reply.text) fields.text.value = reply.text;
  $("#card-translated").hidden = !reply.isTranslated;
  showGuides(reply);
  tell(reply.problems);
  // An answer to an older state must not pull the photo back from under the pointer.
  if (reply.window && asked === edits && !crop.isDragging()) {
    crop.showPhoto(address("photo.jpg", { key: card.key, rotate, v: card.version }), reply.frame, reply.window);
  }
});

function change(values) {
  Object.assign(changes, values);
  edits += 1;
  preview();
}

/** `auto` would jump to a crop at the first touch, so a photo that is shown whole stays so. */
const fit = () => (crop.showsAll() ? "whole" : current("fit"));

function zoomTo(wanted) {
  const zoom = Math.round(Math.min(Math.max(wanted, 1), MOST_ZOOM) * 100) / 100;
  const values = crop.isShowing() ? { fit: fit(), zoom, focus: crop.centre() } : { zoom };
  crop.magnify(zoom / current("zoom"));
  showZoom(zoom);
  change(values);
}

function refit(wanted) {
  showZoom(1);
  change({ fit: wanted, focus: null, zoom: 1 });
}

/** What was in the middle stays there. */
function rotate() {
  const focus = crop.isShowing() ? crop.centre() : current("focus");
  const turned = focus && { fit: fit(), focus: [Math.round((1 - focus[1]) * 1000) / 1000, focus[0]] };
  crop.clear();
  change({ ...turned, rotate: (current("rotate") + 90) % 360 });
}

/** What was typed stays in the dialog. Saving again is then a choice made with the new card in view. */
async function refused(problems, stale) {
  if (!stale) return tell(problems);
  await refresh();
  if (!cardAt(card.key)) return showOutdated([GONE]);
  card = cardAt(card.key);
  await preview();
  const advice = "The card is shown as it is now, with your changes; save again to keep them.";
  tell([{ severity: "error", message: `${problems[0].message}. ${advice}` }]);
}

/** A second Enter, or a second click, while the first is at work does nothing. */
async function once(work) {
  if (isBusy || !dialog.open) return;
  isBusy = true;
  await attempt(work, refused);
  isBusy = false;
}

/** Resolves with whether the card is now as the dialog shows it. */
async function save() {
  const leftOut = fields.leftOut.checked === card.leftOut ? null : fields.leftOut.checked;
  if (!form.reportValidity()) return false;
  if (!Object.keys(changes).length && leftOut === null) return true;
  const reply = await postChange("edit", { key: card.key, revision: card.revision, changes, left_out: leftOut });
  if (!reply) return false;
  // The grid shows the saved card at once; a large game takes a moment to be read again.
  const image = tileOf(card.key)?.firstChild;
  if (image) Object.assign(image, { src: $("#card-preview").src, alt: fields.cardName.value || fields.text.value || card.label });
  if (image) image.dataset.isForetold = "yes";
  const names = { from: card.key, to: reply.key };
  rereading = refresh().then(() => names);
  rereading.then(() => (rereading = null));
  return true;
}

function step(by) {
  const key = order[order.indexOf(card.key) + by];
  if (key) once(async () => (await save()) && openCard(key, order));
}

async function remove() {
  const index = order.indexOf(card.key);
  const reply = await postChange("act", { action: "delete", keys: [card.key] });
  if (!reply) return;
  dialog.close();
  await refresh();
  tileOf(order[index + 1] ?? order[index - 1])?.focus({ preventScroll: true });
  toastWithUndo("Deleted 1 card.", reply.change);
}

/** A field whose value is not valid has been typed in, but is not among the `changes`. */
const isUnsaved = () => Object.keys(changes).length > 0 || fields.leftOut.checked !== card.leftOut || !form.checkValidity();

function askBeforeClosing(event) {
  if (!isUnsaved()) return;
  event.preventDefault();
  once(async () => {
    const lines = ["This card has changes that are not saved."];
    if (await askFirst("Discard your changes?", lines, "Discard them", "Keep editing")) dialog.close();
  });
}

async function revert() {
  const reply = await post("act", { action: "revert", keys: [card.key] });
  dialog.close();
  await refresh();
  tileOf(reply.keys[0])?.focus({ preventScroll: true });
  toastWithUndo("Put the card back as it was.", reply.change);
}

crop.listen({ onMove: () => change({ fit: fit(), focus: crop.centre() }), onZoom: (factor) => zoomTo(current("zoom") * factor) });
fields.zoom.oninput = () => zoomTo(MOST_ZOOM ** Number(fields.zoom.value));
fields.cardName.oninput = () => change({ name: fields.cardName.value });
fields.text.oninput = () => change({ text: fields.text.value });
fields.adult.oninput = () => change({ adult: fields.adult.checked });
fields.copies.oninput = () => (changes.copies = Number(fields.copies.value));
$("#rotate").onclick = rotate;
$("#fit-whole").onclick = () => refit("whole");
$("#fit-cover").onclick = () => refit("cover");
$("#previous").onclick = () => step(-1);
$("#next").onclick = () => step(1);
$("#cancel").onclick = () => dialog.close();
$("#revert").onclick = () => once(revert);
$("#delete").onclick = () => once(remove);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  once(async () => {
    if (!(await save())) return;
    closedAt = performance.now();
    dialog.close();
  });
});
dialog.addEventListener("keydown", (event) => {
  const arrows = form.contains(event.target) ? {} : { ArrowLeft: -1, ArrowRight: 1 };
  const by = { PageUp: -1, PageDown: 1, ...arrows }[event.key];
  if (by) step(by);
  else if (event.target === fields.text && event.key === "Enter" && !event.shiftKey && !event.isComposing) form.requestSubmit();
  else return;
  event.preventDefault();
});

// A browser lets a page refuse "cancel" only once in a row, so Escape is caught as a key. Back comes as "cancel".
dialog.addEventListener("keydown", (event) => event.key === "Escape" && !event.isComposing && askBeforeClosing(event));
dialog.addEventListener("cancel", askBeforeClosing);
addEventListener("beforeunload", (event) => dialog.open && isUnsaved() && event.preventDefault());

// The tile that had the focus may have been replaced, and the dialog may have stepped to another card.
dialog.addEventListener("close", async () => {
  const renamed = await rereading;
  if (!dialog.open && document.activeElement.matches("body, .tile, #card-dialog *")) tileOf(renamed?.to ?? card.key)?.focus();
});

// A layout may have been edited on disk, or a file broken.
on("cards", () => {
  if (dialog.open && !isBusy && !rereading) preview();
});
