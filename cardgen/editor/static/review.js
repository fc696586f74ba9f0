// Read what was dropped, or what waits in the tray, and add it: at once if it is little, or else after a review.
import { post, upload } from "./api.js";
import { $, attempt, pixels } from "./dom.js";
import { ReviewView } from "./review-view.js";

const MOST_WITHOUT_A_REVIEW = 4;
const AT_ONCE = 3;

/** Jobs that run a few at a time. A job may add more, and those go first. */
class Jobs {
  #waiting = [];
  #running = 0;
  #onIdle = () => {};
  isStopped = false;

  add(jobs) {
    this.#waiting.unshift(...jobs);
    this.#startMore();
  }

  whenIdle(listener) {
    this.#onIdle = listener;
    this.#startMore();
  }

  #startMore() {
    if (this.isStopped) return;
    if (!this.#running && !this.#waiting.length) this.#onIdle();
    while (this.#running < AT_ONCE && this.#waiting.length) {
      this.#running += 1;
      this.#waiting.shift()().finally(() => {
        this.#running -= 1;
        this.#startMore();
      });
    }
  }
}

class Review {
  #jobs = new Jobs();
  #cancelled = new AbortController();

  constructor(name, source, how) {
    Object.assign(this, { path: `reviews/${name}`, source, how });
    this.view = new ReviewView(source);
  }

  /** Resolves with what was added, or with null if the user cancelled. */
  async run() {
    const { files = [], isTray, asOneCaption } = this.source;
    if (isTray || asOneCaption || files.length > MOST_WITHOUT_A_REVIEW) this.view.open();
    const inOrder = files.toSorted((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
    this.#add(isTray ? [() => this.#readTray()] : inOrder.map((file) => () => this.#upload(file)));
    this.#jobs.whenIdle(() => this.#judge());
    const marks = await this.view.decision;
    this.#jobs.isStopped = true;
    this.#cancelled.abort();
    try {
      if (!marks) return null;
      const outcome = await post(`${this.path}/accept`, { marks });
      return { ...outcome, problems: [...this.view.allProblems(), ...outcome.problems] };
    } finally {
      this.view.close();
      await post(`${this.path}/close`);
    }
  }

  #add(jobs) {
    this.view.addSteps(jobs.length);
    this.#jobs.add(jobs.map((job) => () => job().finally(() => this.#jobs.isStopped || this.view.finishStep())));
  }

  /** An answer that comes after the end would show in the next review. */
  async #ask(request, file, onReply, onRefusal = () => {}) {
    const reply = await attempt(request, (problems) => ({ refused: problems.map((problem) => ({ ...problem, file, line: null })) }));
    if (this.#jobs.isStopped) return;
    if (!reply.refused) return onReply(reply);
    this.view.addProblems(reply.refused);
    onRefusal();
  }

  #upload({ file, path }) {
    const parameters = { name: path, deck: this.how.deck, ...(this.how.adult && { adult: 1 }) };
    const request = () => upload(`${this.path}/uploads`, file, parameters, this.#cancelled.signal);
    return this.#ask(request, path, (found) => this.#take(found, path));
  }

  #readTray() {
    const request = () => post(`${this.path}/tray`, { deck: this.how.deck });
    return this.#ask(request, "", ({ found }) => this.#take({
      cards: found.flatMap((one) => one.cards),
      problems: found.flatMap((one) => one.problems),
    }));
  }

  #take({ cards, problems, skipped = [], questions = [], upload: number }, path) {
    this.view.addCards(cards);
    this.view.addProblems(problems);
    this.view.addSkipped(skipped);
    for (const question of questions) {
      this.view.addQuestion(path, question, (answer) => {
        const request = () => post(`${this.path}/answers`, { ...this.how, ...answer, upload: number });
        this.#add([() => this.#ask(request, path, (found) => this.#take(found, path))]);
      });
    }
    if (questions.length || this.view.count > MOST_WITHOUT_A_REVIEW) this.view.open();
    this.#add(cards.filter((card) => card.isPhoto).map((card) => () => this.#look(card)));
  }

  #look({ number, label }) {
    const request = () => post(`${this.path}/cards/${number}`, {}, { width: pixels(160) });
    return this.#ask(request, label, ({ image }) => this.view.showPhoto(number, image), () => this.view.removeCard(number));
  }

  async #judge() {
    if (this.view.isOpen) await this.#ask(() => post(`${this.path}/opinions`), "", ({ photos }) => this.view.sort(photos));
    if (!this.#jobs.isStopped) this.view.finishReading();
  }
}

export async function review(source, how) {
  $("#phone-dialog").close();
  return new Review((await post("reviews")).review, source, how).run();
}
