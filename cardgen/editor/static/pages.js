// The map, tokens, extras, boxes and rulebook, page by page, with their backs.
import { address, get } from "./api.js";
import { $, attempt, coalesced, element, pixels, showProblems } from "./dom.js";

const TITLES = { "map-poster": "Map", rulebook: "Rulebook", "rulebook-booklet": "Booklet", tokens: "Tokens", extras: "Extras", map: "Map tiles", box: "Boxes" };
const view = $("#pages");
const dialog = $("#page-dialog");
let stamp = null;
let pages = [];
let enlarged = 0;

const stemOf = (name) => name.replace(/(-backs)?\.pdf$/, "");
const titleOf = (name) => `${TITLES[stemOf(name)] ?? name}${name.endsWith("-backs.pdf") ? ": backs" : ""}`;
const pictureOf = ({ file, page }, width) => address("page.png", { file, page, width: pixels(width), v: stamp });

function enlarge(index) {
  if (!pages[index]) return;
  enlarged = index;
  Object.assign(dialog.querySelector("img"), { src: pictureOf(pages[index], 920), alt: pages[index].label });
  $("#page-place").textContent = pages[index].label;
  $("#page-previous").ariaDisabled = index === 0;
  $("#page-next").ariaDisabled = index === pages.length - 1;
  if (!dialog.open) dialog.showModal();
}

function section({ name }) {
  const tiles = pages.flatMap((page, index) => {
    if (page.file !== name) return [];
    const image = element("img", { className: "card", loading: "lazy", alt: page.label, src: pictureOf(page, 300) });
    return element("button", { className: "tile", onclick: () => enlarge(index) }, image);
  });
  return [element("h2", { textContent: titleOf(name) }), element("div", { className: "pages" }, ...tiles)];
}

function showRefusal(problems) {
  const list = element("ul", { className: "problems" });
  showProblems(list, problems, { withPlaces: true });
  view.replaceChildren(list);
  dialog.close();
  stamp = null;
}

export const showPages = coalesced(() => {
  if (!stamp) view.textContent = "Drawing the pages…";
  return attempt(async () => {
    const reply = await get("pages");
    if (reply.stamp === stamp) return;
    stamp = reply.stamp;
    const rank = ({ name }) => Object.keys(TITLES).indexOf(stemOf(name));
    const files = reply.files.sort((a, b) => rank(a) - rank(b));
    pages = files.flatMap(({ name, pages: length }) =>
      Array.from({ length }, (_, index) => ({ file: name, page: index + 1, label: `${titleOf(name)}, page ${index + 1}` })),
    );
    view.replaceChildren(...files.flatMap(section));
    if (dialog.open) enlarge(enlarged);
  }, showRefusal);
});

$("#page-previous").onclick = () => enlarge(enlarged - 1);
$("#page-next").onclick = () => enlarge(enlarged + 1);
dialog.addEventListener("keydown", ({ key }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by) enlarge(enlarged + by);
});
