// The cover: a photo, a dedication and two colours. Each is saved as it is changed, and shown on all that it goes on.
import { get, post, upload } from "./api.js";
import { toastWithUndo } from "./changing.js";
import { $, attempt, coalesced, counted, element, pixels, showProblems } from "./dom.js";
import { cardAt, refresh, state } from "./store.js";
import { thumbnailOf } from "./tiles.js";

const form = $("#cover-form");
const fields = form.elements;
const tell = (problems) => showProblems($("#cover-problems"), problems);
let stamp = null;
// What has been changed on the page and not sent yet, and why the last of it was refused.
let unsent = {};
let refused = null;
let saving = null;

function photoChoice({ path, key }, current) {
  const radio = element("input", { type: "radio", name: "photo", value: path, checked: path === current });
  const card = cardAt(key);
  const shown = card ? element("img", { className: "card", loading: "lazy", alt: card.label, src: thumbnailOf(card) }) : path ? "Uploaded" : "No photo";
  return element("label", {}, radio, shown);
}

function showFields(cover) {
  const photos = [{ path: "" }, ...cover.photos];
  if (!photos.some(({ path }) => path === cover.photo)) photos.splice(1, 0, { path: cover.photo });
  const hadFocus = document.activeElement.name === "photo";
  $("#cover-photos").replaceChildren(...photos.map((photo) => photoChoice(photo, cover.photo)));
  if (hadFocus) form.querySelector("[name=photo]:checked").focus();
  if (fields.dedication.value.trim() !== cover.dedication) fields.dedication.value = cover.dedication;
  for (const name of ["star", "people"]) if (document.activeElement !== fields[name]) fields[name].value = cover[name];
  [fields.first.value, fields.second.value] = cover.colours;
}

export const showCover = coalesced(() =>
  attempt(async () => {
    const wanted = `${state.stamp} ${state.status.printStamp}`;
    if (stamp === wanted) return;
    stamp = wanted;
    const before = saving;
    const cover = await get("cover", { width: pixels(520) });
    const figures = cover.pictures.map(({ name, image }) =>
      element("figure", {}, element("img", { className: "card", src: image, alt: name }), element("figcaption", { textContent: name })),
    );
    $("#cover-pictures").replaceChildren(...figures);
    $("#cover-named").textContent = cover.named ? `${counted(cover.named, "card")} about them are in the game.` : "";
    tell(refused ?? cover.problems);
    if (!saving && !before && !refused) showFields(cover);
    else stamp = null;
  }, tell),
);

/** Resolves once all that was changed on the page has been saved, or refused. */
export const coverSaved = () => saving;

async function send(request) {
  $("#cover-saved").textContent = "Saving…";
  refused = null;
  const reply = await attempt(request, (problems) => tell((refused = problems)));
  if (refused) $("#cover-saved").textContent = "Not saved.";
  return reply;
}

async function saveAll() {
  while (Object.keys(unsent).length) {
    const changes = unsent;
    unsent = {};
    await send(() => post("cover", changes));
    if (refused) return void (unsent = { ...changes, ...unsent });
    refresh();
  }
}

function saveWith(work) {
  const mine = (saving = Promise.resolve(saving).then(work).then(() => {
    if (saving === mine) saving = null;
    if (!saving && !refused) $("#cover-saved").textContent = "Saved.";
    stamp = null;
    refresh();
  }));
}

form.addEventListener("input", ({ target }) => {
  if (target.type === "file") return;
  unsent[target.name] = target.value.trim();
  $("#cover-saved").textContent = "Saving…";
  saveWith(saveAll);
});
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("beforeunload", (event) => saving && event.preventDefault());
$("#cover-upload").onclick = () => $("#cover-file").click();
$("#cover-file").onchange = ({ target }) => {
  const [file] = target.files;
  target.value = "";
  if (file) saveWith(() => send(() => upload("cover/photo", file, { name: file.name })));
};
$("#cover-remove").onclick = () =>
  saveWith(async () => {
    unsent = {};
    const reply = await send(() => post("cover", { remove: true }));
    if (reply) toastWithUndo("Removed the cover.", reply.change);
  });
