// The review's dialog: photos as they will print, bursts, junk and captions, each with its own ticks.
import { address } from "./api.js";
import { $, capitalised, counted, element, pixels, showProblems } from "./dom.js";
import { drawQuestions } from "./questions.js";

const CAPTIONS_AT_ONCE = 60;
const dialog = $("#review-dialog");
const search = $("#review-search");
const sections = Object.fromEntries(["photos", "bursts", "aside", "captions", "questions"].map((name) => [name, $(`#review-${name}`)]));

/** Elements that are in their place stay there, and so keep the focus. */
function fill(list, items) {
  items.forEach((item, index) => list.children[index] === item || list.insertBefore(item, list.children[index] ?? null));
  while (list.children.length > items.length) list.lastChild.remove();
}

export class ReviewView {
  /** What went wrong on the way to the server, which therefore cannot tell of it. */
  faults = [];
  #failure = [];
  #rows = new Map();
  #bursts = new Map();
  #captionsShown = CAPTIONS_AT_ONCE;
  #isOpen = false;
  #isAdding = false;
  #state;

  constructor(path, on) {
    Object.assign(this, { path, on });
    for (const section of Object.values(sections)) section.replaceChildren();
    search.value = "";
    search.oninput = () => this.draw(this.#state);
    $("#review-cancel").onclick = () => (this.#state.isTray ? on.leave() : on.cancel());
    $("#review-as-one").hidden = !on.asOneCaption;
    $("#review-as-one").onclick = () => {
      on.cancel();
      on.asOneCaption();
    };
    $("#review-add").onclick = on.accept;
    $("#review-all").onclick = () => this.#tick({ keys: this.#searchedKeys(), wanted: true });
    $("#review-none").onclick = () => this.#tick({ keys: this.#searchedKeys(), wanted: false });
    $("#review-adult").onclick = () => {
      const keys = this.#searchedKeys();
      this.#tick(keys ? { keys, adult: true } : { adult: !this.#state.allAdult });
    };
    $("#review-more").onclick = () => {
      this.#captionsShown += 4 * CAPTIONS_AT_ONCE;
      this.draw(this.#state);
    };
    dialog.oncancel = () => !this.#isAdding;
    dialog.onclose = () => dialog.open || !this.#isOpen || this.#isAdding || on.leave();
  }

  get hasOpened() {
    return this.#isOpen;
  }

  open() {
    if (!dialog.open) dialog.showModal();
    if (!this.#isOpen) dialog.scrollTop = 0;
    this.#isOpen = true;
  }

  close() {
    this.#isOpen = false;
    dialog.close();
  }

  #tick(ticks) {
    this.#failure = [];
    // Until the server answers, a click on one box must start from what All or None will make of it.
    for (const [key, { wanted }] of this.#rows) {
      if ("wanted" in ticks && !wanted.disabled && (ticks.keys?.includes(key) ?? true)) wanted.checked = ticks.wanted;
    }
    this.on.tick(ticks);
  }

  #matching(rows) {
    const words = search.value.toLowerCase().split(/\s+/);
    return rows.filter((row) => words.every((word) => `${row.label} ${row.notes}`.toLowerCase().includes(word)));
  }

  #searchedKeys() {
    return search.value.trim() ? this.#matching(this.#state.rows).map((row) => row.key) : null;
  }

  #newRow({ key, label, isPhoto }) {
    const tickBox = (ariaLabel, which) =>
      element("input", { type: "checkbox", ariaLabel, oninput: ({ target }) => this.#tick({ keys: [key], [which]: target.checked }) });
    const row = { wanted: tickBox(`Add ${label}`, "wanted"), adult: tickBox(`${label} is 18+`, "adult"), note: element("small") };
    const shown = isPhoto
      ? element("img", { className: "card", alt: label, loading: "lazy", src: address(`${this.path}/card.png`, { key, width: pixels(160) }) })
      : element("span", { textContent: label, dir: "auto" });
    const main = element("label", { className: "offer" }, row.wanted, shown);
    row.item = element("li", {}, main, row.note, element("label", { className: "tick" }, row.adult, "18+"));
    return row;
  }

  #item(told) {
    if (!this.#rows.has(told.key)) this.#rows.set(told.key, this.#newRow(told));
    const row = this.#rows.get(told.key);
    Object.assign(row.wanted, { checked: told.wanted, disabled: !told.canBeWanted });
    row.adult.checked = told.adult;
    row.note.textContent = told.notes.map(capitalised).join(". ");
    return row.item;
  }

  #burst(group, rows) {
    if (!this.#bursts.has(group)) this.#bursts.set(group, element("ul", { className: "offers" }));
    const bestFirst = rows.toSorted((a, b) => (b.key === group) - (a.key === group));
    fill(this.#bursts.get(group), bestFirst.map((row) => this.#item(row)));
    return this.#bursts.get(group);
  }

  draw(state) {
    this.#state = state;
    const { photos = [], bursts = [], aside = [], captions = [] } = Object.groupBy(this.#matching(state.rows), (row) => row.section);
    const lists = { photos, aside, captions: captions.slice(0, this.#captionsShown) };
    for (const [name, rows] of Object.entries(lists)) fill(sections[name], rows.map((row) => this.#item(row)));
    fill(sections.bursts, [...Map.groupBy(bursts, (row) => row.group)].map(([group, rows]) => this.#burst(group, rows)));
    const more = captions.length - lists.captions.length;
    Object.assign($("#review-more"), { hidden: !more, textContent: `Show more (${counted(more, "caption")} left)` });
    search.hidden = state.rows.filter((row) => !row.isPhoto).length < 10;
    drawQuestions(sections.questions, state.questions, this.on.answer);
    this.#drawBar();
  }

  #drawBar() {
    const { isTray, isRead, progress: [value, max], allAdult, action, canAdd, problems } = this.#state;
    $("#review-title").textContent = isTray ? "From phones" : "Choose what to add";
    Object.assign($("#review-cancel"), { textContent: isTray ? "Later" : "Cancel", hidden: this.#isAdding });
    Object.assign($("#review-add"), { textContent: this.#isAdding ? "Adding…" : action, disabled: this.#isAdding || !canAdd });
    Object.assign($("#review-progress"), { hidden: isRead }, max && { value, max });
    $("#review-adult").ariaPressed = allAdult;
    showProblems($("#review-failure"), this.#failure);
    showProblems($("#review-problems"), [...this.faults, ...problems], { withPlaces: true });
  }

  showSent(value, max) {
    if (this.#isOpen) Object.assign($("#review-progress"), { value, max });
  }

  showAdding() {
    this.#isAdding = true;
    this.#failure = [];
    this.#drawBar();
  }

  showFailure(problems) {
    this.#isAdding = false;
    this.#failure = problems;
  }

  addFaults(problems) {
    this.faults.push(...problems);
  }
}
