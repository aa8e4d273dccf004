/** The worker that runs Python: starting it, and asking it one thing at a time. */
import { manifest, ROOT, urlOf } from "./manifest.js";

/** @typedef {{page: string, message: string, resolve: (reply: any) => void}} Question */
/** @typedef {{stage: "loading", secondsLeft?: number} | {stage: "ready"} | {stage: "failed", cause: string, file?: string}} Status */

export class Python {
  isReady = false;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Question | null} */
  #asked = null;
  /**
   * Only the newest waits its turn.
   * @type {Question | null}
   */
  #waiting = null;
  /**
   * These all wait their turn.
   * @type {Question[]}
   */
  #aside = [];
  #becameReady = () => {};
  #hasKept = () => {};
  /** @type {Promise<void>} */
  ready = new Promise((resolve) => (this.#becameReady = resolve));
  /**
   * Resolves once the worker has put its own files in the cache.
   * @type {Promise<void>}
   */
  kept = new Promise((resolve) => (this.#hasKept = resolve));
  #report;

  /** @param {(status: Status) => void} report */
  constructor(report) {
    this.#report = report;
  }

  /**
   * Does nothing if it is running, and tries again if it has failed.
   * @param {string} page The one to import first.
   */
  start(page) {
    if (this.#worker) return;
    this.#report({ stage: "loading" });
    const worker = (this.#worker = new Worker(urlOf(`${manifest.app}js/hosts/site/worker.js`), { type: "module" }));
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.onerror = (event) => (
      event.preventDefault(),
      this.#fail(event.message, event.message ? undefined : "worker.js")
    );
    const { app, runtime, sizes } = manifest;
    worker.postMessage({ site: { root: ROOT.href, app, runtime, sizes, page } });
  }

  /**
   * @param {string} page
   * @param {unknown} message
   */
  ask(page, message) {
    return new Promise((resolve) => {
      this.#waiting = { page, message: JSON.stringify(message), resolve };
      this.#next();
    });
  }

  /** @param {string} page @param {unknown} message */
  askAside(page, message) {
    return new Promise((resolve) => {
      this.#aside.push({ page, message: JSON.stringify(message), resolve });
      this.#next();
    });
  }

  #next() {
    if (!this.isReady || this.#asked) return;
    this.#asked = this.#aside.shift() ?? this.#waiting;
    if (!this.#asked) return;
    if (this.#asked === this.#waiting) this.#waiting = null;
    const { page, message } = this.#asked;
    this.#worker?.postMessage({ page, message });
  }

  /** @param {{secondsLeft?: number, ready?: true, kept?: true, reply?: string, failure?: string, file?: string}} news */
  #hear({ secondsLeft, ready, kept, reply, failure, file }) {
    if (failure) return this.#fail(failure, file);
    if (secondsLeft) this.#report({ stage: "loading", secondsLeft });
    if (kept) this.#hasKept();
    if (ready) {
      this.isReady = true;
      this.#becameReady();
      this.#report({ stage: "ready" });
    }
    if (reply) {
      this.#asked?.resolve(JSON.parse(reply));
      this.#asked = null;
    }
    this.#next();
  }

  /**
   * @param {string} cause
   * @param {string} [file] One that did not download.
   */
  #fail(cause, file) {
    this.#worker?.terminate();
    if (this.#asked) this.#aside.unshift(this.#asked);
    [this.#worker, this.#asked, this.isReady] = [null, null, false];
    this.#report({ stage: "failed", cause, file });
  }
}
