/**
 * A lab's state, its undo history, and the server's latest view of it.
 *
 * Edits show at once. Each message carries the whole state, and only the answer to the newest counts.
 */
import { same } from "./dom.js";

const HISTORY = 200;

export class Store {
  state = null;
  /** What Reset returns to when the state did not come from an example. */
  start = null;
  past = [];
  future = [];
  view = null;
  /** What the server needs to know about the screen. Not part of the link. */
  ui = {};
  notice = "";
  #requests = [];
  #fetches = new Map();
  #sent = 0;
  #answered = 0;
  #queued = false;
  #link;
  #changed;

  connect(link, changed) {
    this.#link = link;
    this.#changed = changed;
    this.#requests = [];
    this.ui = {};
  }

  /** Whether `view` describes `state` and `ui` as they are now. */
  get settled() {
    return !this.#queued && this.#answered === this.#sent;
  }

  /** An edit that `continues` the last one joins its undo step. */
  edit(patch, continues = false) {
    const next = { ...this.state, ...patch };
    if (same(next, this.state)) return;
    if (!continues) this.#remember(next);
    this.#show(next);
  }

  /** An edit that the server makes or checks. Rejects with its message, leaving the state alone. */
  request(request) {
    return new Promise((resolve, reject) => {
      this.#requests.push({ request, resolve, reject });
      this.sync();
    });
  }

  /** A part of the view that is too costly to send unless it is asked for. */
  fetch(part) {
    return new Promise((resolve) => {
      this.#fetches.set(part, resolve);
      this.setUi({ [part]: true });
    });
  }

  /** A request whose failure shows as a notice. Resolves to whether it worked. */
  attempt(request) {
    return this.request(request).then(
      () => true,
      (message) => (this.tell(message), false),
    );
  }

  /** An edit that copies from the state must wait for text that was typed just before it. */
  editWhenAnswered(makePatch) {
    const last = this.#requests.at(-1);
    if (last) last.afterwards = () => this.edit(makePatch(this.state));
    else this.edit(makePatch(this.state));
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  reset() {
    if (this.view?.example) this.attempt({ kind: "example", id: this.view.example });
    else this.edit(this.start);
  }

  tell(notice) {
    this.notice = notice;
    this.#changed();
  }

  setUi(patch) {
    if (same({ ...this.ui, ...patch }, this.ui)) return;
    Object.assign(this.ui, patch);
    this.sync();
  }

  /** Changes made in one turn of the event loop go out as one message. */
  sync() {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(() => {
      this.#queued = false;
      const requests = this.#requests.map((pending) => pending.request);
      this.#sent = this.#link.send({ state: this.state, ui: structuredClone(this.ui), requests, drawn: this.view?.drawing });
      this.#changed();
    });
  }

  receive(reply) {
    if (reply?.revision !== this.#sent || this.settled || this.#queued) return;
    this.#answered = reply.revision;
    if (reply.refusal) {
      this.#show(this.past.pop() ?? null);
      return this.tell(reply.refusal);
    }
    const answered = this.#requests.splice(0);
    const worked = answered.filter((_, index) => !reply.errors[index]).map(({ request }) => request.kind);
    if (this.state && worked.length && !same(reply.state, this.state)) this.#remember(reply.state);
    if (worked.length) this.notice = "";
    if (!this.start || worked.some((kind) => kind === "link" || kind === "type")) this.start = reply.state;
    this.state = reply.state;
    // The server leaves out the figures that this view already has.
    this.view = reply.view.drawing === this.view?.drawing ? { ...reply.view, panels: this.view.panels } : reply.view;
    for (const [part, resolve] of this.#fetches) {
      resolve(reply.view[part]);
      delete this.ui[part];
    }
    this.#fetches.clear();
    answered.forEach(({ resolve, reject }, index) => (reply.errors[index] ? reject(reply.errors[index]) : resolve()));
    answered.forEach(({ afterwards }) => afterwards?.());
    this.#changed();
  }

  #switches(state) {
    return Object.fromEntries((this.view?.switches ?? []).map((name) => [name, state[name]]));
  }

  /** Flipping a switch of the view is no step to undo. */
  #remember(next) {
    if (same({ ...next, ...this.#switches(this.state) }, this.state)) return;
    this.past = [...this.past.slice(1 - HISTORY), this.state];
    this.future = [];
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.state);
    this.#show({ ...from.pop(), ...this.#switches(this.state) });
  }

  #show(state) {
    this.state = state;
    this.notice = "";
    this.sync();
    this.#changed();
  }
}
