/**
 * A lab's state, its undo history, and Python's latest view of it.
 *
 * Edits show at once. Each message carries the whole state, and only the answer to the newest counts.
 */
/** @import { LabMessage, Screen, View } from "./messages.js" */
/** @import { LabReply, LabTypes, Request, ViewOf } from "./types.js" */
import { same } from "./same.js";

const HISTORY = 200;

/** @template {LabTypes} T */
export class Store {
  /** @type {T["state"][]} */
  past = [];
  /** @type {T["state"][]} */
  future = [];
  /** @type {Screen} */
  ui = {};
  notice = "";
  /** @type {T["state"] | null} */
  #state;
  /** What Reset returns to when the state did not come from an example. */
  #start;
  /** @type {ViewOf<T> | null} */
  #view = null;
  /** @type {Array<{request: Request<T>, resolve: (value?: unknown) => void, reject: (message: string) => void, afterwards?: () => void}>} */
  #requests = [];
  /** @type {Map<"exports" | "handout", (part: any) => void>} */
  #fetches = new Map();
  #sent = 0;
  #answered = 0;
  #queued = false;
  #ask;
  #changed;

  /**
   * @param {(message: LabMessage) => Promise<LabReply>} ask
   * @param {() => void} changed
   * @param {{state: T["state"], start?: T["state"] | null, past?: T["state"][], future?: T["state"][]} | null} saved
   */
  constructor(ask, changed, saved = null) {
    this.#ask = ask;
    this.#changed = changed;
    this.#state = saved?.state ?? null;
    this.#start = saved?.start ?? this.#state;
    this.past = saved?.past ?? [];
    this.future = saved?.future ?? [];
  }

  get saved() {
    return { state: this.state, start: this.#start, past: this.past, future: this.future };
  }

  /** Whether there is a state and a view to draw. Until then, reading either throws. */
  get ready() {
    return Boolean(this.#state && this.#view);
  }

  get state() {
    if (!this.#state) throw new Error("The lab has no state yet.");
    return this.#state;
  }

  get view() {
    if (!this.#view) throw new Error("The lab has no view yet.");
    return this.#view;
  }

  /** Whether `view` describes `state` and `ui` as they are now. */
  get settled() {
    return !this.#queued && this.#answered === this.#sent;
  }

  /**
   * An edit that `continues` the last one joins its undo step.
   * @param {Partial<T["state"]>} patch
   */
  edit(patch, continues = false) {
    const next = { ...this.state, ...patch };
    if (same(next, this.state)) return;
    if (!continues) this.#remember(next);
    this.#show(next);
  }

  /**
   * An edit that Python makes or checks. Rejects with its message, leaving the state alone.
   * @param {Request<T>} request
   */
  request(request) {
    return new Promise((resolve, reject) => {
      this.#requests.push({ request, resolve, reject });
      this.sync();
    });
  }

  /**
   * A part of the view that is too costly to send unless it is asked for.
   * @template {"exports" | "handout"} Part
   * @param {Part} part
   * @returns {Promise<NonNullable<View[Part]>>}
   */
  fetch(part) {
    return new Promise((resolve) => {
      this.#fetches.set(part, resolve);
      this.setUi({ [part]: true });
    });
  }

  /**
   * A request whose failure shows as a notice. Resolves to whether it worked.
   * @param {Request<T>} request
   */
  attempt(request) {
    return this.request(request).then(
      () => true,
      (message) => (this.tell(message), false),
    );
  }

  /**
   * An edit that copies from the state must wait for text that was typed just before it.
   * @param {(state: T["state"]) => Partial<T["state"]>} makePatch
   */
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
    if (this.view.example) this.attempt({ kind: "example", id: this.view.example });
    else if (this.#start) this.edit(this.#start);
  }

  /** @param {string} notice */
  tell(notice) {
    this.notice = notice;
    this.#changed();
  }

  /** @param {Screen} patch */
  setUi(patch) {
    if (same({ ...this.ui, ...patch }, this.ui)) return;
    Object.assign(this.ui, patch);
    this.sync();
  }

  /** Changes made in one turn of the event loop go out as one message. */
  sync() {
    if (this.#queued) return;
    this.#queued = true;
    queueMicrotask(async () => {
      this.#queued = false;
      const revision = ++this.#sent;
      const requests = this.#requests.map((pending) => pending.request);
      const asked = this.#ask({
        state: this.#state,
        ui: structuredClone(this.ui),
        requests,
        drawn: this.#view?.drawing,
      });
      this.#changed();
      const reply = await asked;
      if (revision === this.#sent && !this.#queued) this.#receive(reply);
    });
  }

  /** @param {LabReply} reply */
  #receive(reply) {
    this.#answered = this.#sent;
    if ("refusal" in reply) {
      if (this.#state) this.#show(this.past.pop() ?? null);
      return this.tell(reply.refusal);
    }
    const answered = this.#requests.splice(0);
    const worked = answered.filter((_, index) => !reply.errors[index]).map(({ request }) => request.kind);
    if (this.#state && worked.length && !same(reply.state, this.state)) this.#remember(reply.state);
    if (worked.length) this.notice = "";
    if (!this.#start || worked.some((kind) => kind === "link" || kind === "type")) this.#start = reply.state;
    this.#state = reply.state;
    // Python leaves out the figures that this view already has.
    this.#view = reply.view.drawing === this.#view?.drawing ? { ...reply.view, panels: this.view.panels } : reply.view;
    for (const [part, resolve] of this.#fetches) {
      resolve(reply.view[part]);
      delete this.ui[part];
    }
    this.#fetches.clear();
    answered.forEach(({ resolve, reject }, index) => (reply.errors[index] ? reject(reply.errors[index]) : resolve()));
    answered.forEach(({ afterwards }) => afterwards?.());
    this.#changed();
  }

  get #display() {
    return Object.fromEntries((this.#view?.display_fields ?? []).map((name) => [name, this.state[name]]));
  }

  /**
   * Flipping a switch of the view is no step to undo.
   * @param {T["state"]} next
   */
  #remember(next) {
    if (same({ ...next, ...this.#display }, this.state)) return;
    this.past = [...this.past.slice(1 - HISTORY), this.state];
    this.future = [];
  }

  /**
   * @param {T["state"][]} from
   * @param {T["state"][]} to
   */
  #travel(from, to) {
    if (!from.length) return;
    to.push(this.state);
    this.#show({ ...from.pop(), ...this.#display });
  }

  /** @param {T["state"] | null} state */
  #show(state) {
    this.#state = state;
    this.notice = "";
    this.sync();
    this.#changed();
  }
}
