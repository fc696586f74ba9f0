// The cover: a photo, a dedication and two colours, shown on all that they go on as they are changed.
import { get, post } from "./api.js";
import { toastWithUndo } from "./changing.js";
import { $, attempt, coalesced, element, pixels, showProblems } from "./dom.js";
import { cardAt, refresh, state } from "./store.js";
import { thumbnailOf } from "./tiles.js";

const form = $("#cover-form");
const fields = form.elements;
const tell = (problems) => showProblems($("#cover-problems"), problems);
let stamp = null;
let hasColours = false;
let isChanged = false;

const chosen = () => ({
  photo: form.querySelector("[name=photo]:checked")?.value,
  dedication: fields.dedication.value.trim(),
  colours: hasColours ? [fields.first.value, fields.second.value] : null,
});

const preview = coalesced(() =>
  attempt(async () => {
    const { pictures, problems } = await post("cover/preview", chosen(), { width: pixels(520) });
    const figures = pictures.map(({ name, image }) =>
      element("figure", {}, element("img", { className: "card", src: image, alt: name }), element("figcaption", { textContent: name })),
    );
    $("#cover-pictures").replaceChildren(...figures);
    tell(problems);
  }, tell),
);

function photoChoice({ path, key }, current) {
  const radio = element("input", { type: "radio", name: "photo", value: path, checked: path === current });
  const card = cardAt(key);
  const shown = card ? element("img", { className: "card", loading: "lazy", alt: card.label, src: thumbnailOf(card) }) : path || "No photo";
  return element("label", {}, radio, shown);
}

function showSaved(cover) {
  const photos = [{ path: "" }, ...cover.photos];
  if (!photos.some(({ path }) => path === cover.photo)) photos.push({ path: cover.photo });
  const current = isChanged ? chosen().photo : cover.photo;
  $("#cover-photos").replaceChildren(...photos.map((photo) => photoChoice(photo, current)));
  $("#cover-hint").hidden = cover.photos.length > 0;
  if (isChanged) return;
  fields.dedication.value = cover.dedication;
  [fields.first.value, fields.second.value] = cover.colours.map((colour) => colour.toLowerCase());
  hasColours = cover.hasColours;
}

export const showCover = coalesced(() =>
  attempt(async () => {
    if (stamp === state.stamp) return;
    stamp = state.stamp;
    showSaved(await get("cover"));
    await preview();
  }, tell),
);

const save = (cover) =>
  attempt(async () => {
    await post("cover", cover);
    isChanged = false;
    stamp = null;
    await refresh();
    toastWithUndo("Saved the cover.");
  }, tell);

form.addEventListener("input", ({ target }) => {
  isChanged = true;
  hasColours ||= target.type === "color";
  preview();
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  save(chosen());
});
$("#cover-remove").onclick = () => save({});
