// Send what was dropped to a review, which the server keeps, and pass on each tick and answer.
import { get, post, upload } from "./api.js";
import { attempt, capitalised, toast } from "./dom.js";
import { ReviewView } from "./review-view.js";
import { on } from "./store.js";

const AT_ONCE = 3;
const POLL_MS = 300;
let latest = null;

class Review {
  #cancelled = new AbortController();
  #sending = Promise.resolve();
  #unanswered = 0;
  #sent = 0;
  #isOver = false;
  #isAccepting = false;
  #finish;

  constructor(state, asOneCaption) {
    this.path = `reviews/${state.name}`;
    /** What was added. Null if the user cancelled, or left the review for later. */
    this.outcome = new Promise((resolve) => (this.#finish = resolve));
    this.view = new ReviewView(this.path, {
      tick: (ticks) => this.#send("ticks", ticks),
      answer: (answer) => this.#send("answers", answer),
      accept: () => this.#accept(),
      cancel: () => this.#cancel(),
      leave: () => this.#end(null),
      asOneCaption,
    });
    this.#show(state);
  }

  async read(files) {
    const poll = setInterval(() => this.look(), POLL_MS);
    const waiting = files.toSorted((a, b) => a.path.localeCompare(b.path, "en", { numeric: true }));
    const sendAll = async () => {
      while (waiting.length && !this.#cancelled.signal.aborted) {
        await this.#upload(waiting.shift());
        this.view.showSent(files.length - waiting.length, files.length);
      }
    };
    await Promise.all(Array.from({ length: AT_ONCE }, sendAll));
    if (!this.#cancelled.signal.aborted) await attempt(() => post(`${this.path}/read`), (problems) => this.view.addFaults(problems));
    clearInterval(poll);
    if (this.#isOver) return;
    await this.#send("ticks", {});
    if (this.state.isRead && !this.state.isShown) await this.#accept();
    else this.view.open();
  }

  #upload({ file, path }) {
    const request = () => upload(`${this.path}/uploads`, file, { name: path }, this.#cancelled.signal);
    return attempt(request, (problems) => this.#isOver || this.view.addFaults(problems.map((problem) => ({ ...problem, file: path, line: null }))));
  }

  /** A state that was asked for before a tick must not undo that tick on the page. */
  async look() {
    const sent = this.#sent;
    const state = this.#isOver ? null : await attempt(() => get(this.path), (problems, stale) => this.#endIfGone(problems, stale && !this.#isAccepting));
    if (state && sent === this.#sent && !this.#unanswered) this.#show(state);
  }

  /** One at a time, in order. After a failure the page shows the ticks that the server has. */
  #send(route, body) {
    this.#sent += 1;
    this.#unanswered += 1;
    this.#sending = this.#sending.then(async () => {
      const state = await attempt(() => post(`${this.path}/${route}`, body), (problems) => this.view.showFailure(problems));
      this.#unanswered -= 1;
      if (state) this.state = state;
      if (!this.#unanswered) this.#show(this.state);
    });
    return this.#sending;
  }

  #show(state) {
    this.state = state;
    if (this.#isOver) return;
    this.view.draw(state);
    if (state.isShown && !this.view.hasOpened) this.view.open();
  }

  async #accept() {
    this.#isAccepting = true;
    this.view.showAdding();
    await this.#sending;
    const outcome = await attempt(() => post(`${this.path}/accept`), (problems, stale) => {
      this.view.showFailure(problems);
      this.#endIfGone(problems, stale);
    });
    this.#isAccepting = false;
    if (this.#isOver) return;
    if (outcome) return this.#end({ ...outcome, problems: [...this.view.faults, ...outcome.problems] });
    this.#show(this.state);
    this.view.open();
  }

  /** Another tab may have finished or cancelled it. */
  #endIfGone(problems, isGone) {
    if (!isGone || this.#isOver) return;
    this.#cancelled.abort();
    this.#end(null);
    toast(`${capitalised(problems[0].message)}.`);
  }

  #cancel() {
    this.#cancelled.abort();
    this.#end(attempt(() => post(`${this.path}/close`)).then(() => null));
  }

  #end(outcome) {
    this.#isOver = true;
    this.view.close();
    this.#finish(outcome);
  }
}

/** `source` has `files`, or `isTray`, or the `name` of a review that was left for later. */
export async function review({ files = [], isTray = false, name, asOneCaption }, how) {
  const state = await (name ? get(`reviews/${name}`) : post("reviews", { ...how, tray: isTray, show: Boolean(asOneCaption) }));
  const started = new Review(state, asOneCaption);
  latest = started;
  started.read(files);
  return started.outcome;
}

// Another tab may be ticking the same review.
on("status", () => latest?.look());
