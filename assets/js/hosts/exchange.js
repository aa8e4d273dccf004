/** Questions and answers over a channel that may merge or lose messages, matched by revision number. */

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 16_000;

// Never restarts, so that an answer to a page's earlier visit cannot pass for a new one.
let lastRevision = 0;

export class Exchange {
  /**
   * Gets an answer that comes again.
   * @type {(reply: unknown) => void}
   */
  revised = () => {};
  #revision = 0;
  /** @type {{message: unknown, attempt: number, resolve: (reply: unknown) => void} | null} */
  #open = null;
  /** @type {number | undefined} */
  #timer;
  #send;
  #signal;

  /**
   * @param {(asked: {revision: number, attempt: number, message: unknown}) => void} send
   * @param {AbortSignal} signal
   */
  constructor(send, signal) {
    this.#send = send;
    this.#signal = signal;
  }

  /** @param {unknown} message */
  ask(message) {
    return new Promise((resolve) => {
      this.#revision = ++lastRevision;
      this.#open = { message, attempt: 0, resolve };
      this.resend();
    });
  }

  /** Sends what is unanswered. The waits grow, so as not to add to the load of a server that is only slow. */
  resend() {
    clearTimeout(this.#timer);
    const open = this.#open;
    if (!open || this.#signal.aborted) return;
    this.#timer = setTimeout(() => this.resend(), Math.min(FIRST_WAIT_MS * 2 ** open.attempt, LONGEST_WAIT_MS));
    this.#send({ revision: this.#revision, attempt: ++open.attempt, message: open.message });
  }

  /** @param {{revision: number, reply: unknown}} answered */
  receive({ revision, reply }) {
    if (revision !== this.#revision) return;
    clearTimeout(this.#timer);
    (this.#open?.resolve ?? this.revised)(reply);
    this.#open = null;
  }
}
