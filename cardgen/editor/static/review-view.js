// The review's dialog: photos as they will print, bursts, junk and captions, each with its own ticks.
import { $, capitalised, counted, element, showProblems } from "./dom.js";
import { tableQuestion } from "./table-question.js";

const MOST_NAMED = 30;
const dialog = $("#review-dialog");
const sections = Object.fromEntries(["photos", "bursts", "aside", "captions", "questions"].map((name) => [name, $(`#review-${name}`)]));

function tickBox(label, checked) {
  return element("input", { type: "checkbox", checked, ariaLabel: label });
}

export class ReviewView {
  #cards = new Map();
  #problems = [];
  #skipped = [];
  #steps = 0;
  #stepsDone = 0;
  #isReading = true;
  #decide;

  constructor({ isTray = false, asOneCaption = null }) {
    this.isTray = isTray;
    /** The cards to add, by number, each 18+ or not. Null if the user cancelled. */
    this.decision = new Promise((resolve) => (this.#decide = resolve));
    for (const section of Object.values(sections)) section.replaceChildren();
    $("#review-title").textContent = isTray ? "From phones" : "Choose what to add";
    $("#review-cancel").textContent = isTray ? "Later" : "Cancel";
    $("#review-cancel").onclick = () => dialog.close();
    $("#review-as-one").hidden = !asOneCaption;
    $("#review-as-one").onclick = () => {
      dialog.close();
      asOneCaption();
    };
    $("#review-add").onclick = () => this.#accept();
    $("#review-all").onclick = () => this.#tickAll("wanted", true);
    $("#review-none").onclick = () => this.#tickAll("wanted", false);
    $("#review-adult").onclick = () => this.#tickAll("adult", [...this.#cards.values()].some((card) => !card.adult.checked));
    dialog.oninput = () => this.#update();
    dialog.onclose = () => dialog.open || !this.isOpen || this.#decide(null);
    this.addProblems([]);
  }

  get count() {
    return this.#cards.size;
  }

  open() {
    if (!this.isOpen) dialog.showModal();
    this.isOpen = true;
  }

  close() {
    dialog.close();
  }

  addSteps(count) {
    this.#steps += count;
    this.#isReading ||= count > 0;
    this.#update();
  }

  finishStep() {
    this.#stepsDone += 1;
    this.#update();
  }

  finishReading() {
    this.#isReading = false;
    this.#update();
    if (!this.isOpen) this.#accept();
  }

  addCards(cards) {
    for (const { number, label, isPhoto, adult } of cards) {
      const card = { wanted: tickBox(`Add ${label}`, true), adult: tickBox(`${label} is 18+`, adult), note: element("small") };
      card.wanted.oninput = () => (card.isDecided = true);
      card.shown = isPhoto ? element("img", { className: "card", alt: label }) : element("span", { textContent: label, dir: "auto" });
      const main = element("label", { className: "offer" }, card.wanted, card.shown);
      card.row = element("li", { hidden: isPhoto }, main, card.note, element("label", { className: "tick" }, card.adult, "18+"));
      this.#cards.set(number, card);
      (isPhoto ? sections.photos : sections.captions).append(card.row);
    }
  }

  showPhoto(number, image) {
    const card = this.#cards.get(number);
    card.shown.src = image;
    card.row.hidden = false;
  }

  removeCard(number) {
    this.#cards.get(number).row.remove();
    this.#cards.delete(number);
  }

  /** Groups the bursts, and sets the junk aside. A tick that the user has touched stays as it is. */
  sort(photos) {
    const focused = document.activeElement;
    const repeated = new Set(photos.filter(({ number, best }) => number !== best).map(({ best }) => best));
    const bursts = new Map([...repeated].map((best) => [best, element("ul", { className: "offers" })]));
    for (const { number, reason, best } of photos.filter(({ number }) => this.#cards.has(number))) {
      const card = this.#cards.get(number);
      const isBest = number === best && repeated.has(best);
      card.note.textContent = capitalised(reason ?? (isBest ? "the best" : " "));
      if (!card.isDecided) card.wanted.checked = !reason;
      // The best of a scene shows what the others do.
      if (card.adult.checked && this.#cards.has(best)) this.#cards.get(best).adult.checked = true;
      if (isBest) bursts.get(best).prepend(card.row);
      else if (repeated.has(best)) bursts.get(best).append(card.row);
      else if (reason) sections.aside.append(card.row);
    }
    sections.bursts.replaceChildren(...bursts.values());
    focused.focus({ preventScroll: true });
  }

  addQuestion(file, question, onAnswer) {
    sections.questions.append(tableQuestion(file, question, onAnswer));
  }

  addSkipped(skipped) {
    this.#skipped.push(...skipped);
    this.addProblems([]);
  }

  addProblems(problems) {
    this.#problems.push(...problems);
    showProblems($("#review-problems"), this.allProblems(), { withPlaces: true });
  }

  allProblems() {
    const named = this.#skipped.slice(0, MOST_NAMED).map(([name, kind]) => `${name} (${kind})`);
    const more = this.#skipped.length > MOST_NAMED ? ` and ${this.#skipped.length - MOST_NAMED} more` : "";
    const skipped = named.length ? [{ severity: "note", message: `skipped ${named.join(", ")}${more}` }] : [];
    const distinct = new Map(this.#problems.map((problem) => [JSON.stringify(problem), problem]));
    return [...[...distinct.values()].slice(0, 100), ...skipped];
  }

  #wanted() {
    return [...this.#cards].filter(([, card]) => card.wanted.checked);
  }

  #tickAll(which, checked) {
    for (const card of this.#cards.values()) {
      card[which].checked = checked;
      card.isDecided ||= which === "wanted";
    }
    this.#update();
  }

  #update() {
    const wanted = this.#wanted().length;
    const rejected = this.isTray && this.count > wanted ? `, reject ${this.count - wanted}` : "";
    Object.assign($("#review-progress"), { max: this.#steps || 1, value: this.#stepsDone, hidden: !this.#isReading });
    $("#review-add").textContent = this.#isReading ? "Reading…" : `Add ${counted(wanted, "card")}${rejected}`;
    $("#review-add").disabled = this.#isReading || !(wanted || this.isTray);
    $("#review-cancel").disabled = false;
  }

  #accept() {
    $("#review-add").textContent = "Adding…";
    $("#review-add").disabled = $("#review-cancel").disabled = true;
    this.#decide(Object.fromEntries(this.#wanted().map(([number, card]) => [number, card.adult.checked])));
  }
}
