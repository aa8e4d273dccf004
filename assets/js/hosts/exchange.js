/** Questions and answers over a channel that may merge messages, matched by revision number. */

// Never restarts, so that an answer to a page's earlier visit cannot pass for a new one.
let lastRevision = 0;

export class Exchange {
  /**
   * Gets an answer that comes again.
   * @type {(reply: unknown) => void}
   */
  revised = () => {};
  #revision = 0;
  /** @type {((reply: unknown) => void) | null} */
  #resolve = null;
  #send;

  /** @param {(asked: {revision: number, message: unknown}) => void} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {unknown} message */
  ask(message) {
    return new Promise((resolve) => {
      this.#revision = ++lastRevision;
      this.#resolve = resolve;
      this.#send({ revision: this.#revision, message });
    });
  }

  /** @param {{revision: number, reply: unknown}} answered */
  receive({ revision, reply }) {
    if (revision !== this.#revision) return;
    (this.#resolve ?? this.revised)(reply);
    this.#resolve = null;
  }
}
