/** The mark that says how far Python has loaded, or why it has not. */
/** @import { Status } from "./python.js" */
import { command, fill, h } from "../../ui/dom.js";
import { onLanguageChange, tr } from "../../ui/language.js";
// For its choice of language, since this shows before any page does.
import "../language.js";

const TICK_MS = 1000;

/** @param {number | null} secondsLeft Null until it is known. It is an estimate, and may run out early. */
function wordsFor(secondsLeft) {
  if (secondsLeft === null) return tr("Loading the scorer…");
  if (secondsLeft < 1) return tr("Starting the scorer…");
  return tr("Loading the scorer: about {seconds} s to go", { seconds: Math.round(secondsLeft) });
}

export class PythonStatus {
  #element = /** @type {HTMLElement} */ (document.getElementById("python"));
  #bar = h("progress", { value: 0 });
  // A screen reader is not to count the seconds aloud.
  #words = h("span", { "aria-live": "off" });
  #loading = h("label", {}, this.#words, this.#bar);
  #offline = h("span.offline");
  /** @type {Status} */
  #status = { stage: "loading" };
  /**
   * When Python should be ready, by `performance.now`.
   * @type {number | null}
   */
  #due = null;
  /** @type {number | undefined} */
  #ticking;
  #began = 0;
  #retry;

  /** @param {() => void} retry */
  constructor(retry) {
    this.#retry = retry;
    onLanguageChange(() => this.#draw());
  }

  /** @param {Status} status */
  show(status) {
    if (this.#status.stage === "failed") [this.#began, this.#bar.value] = [performance.now(), 0];
    this.#status = status;
    this.#due = "secondsLeft" in status && status.secondsLeft ? performance.now() + 1000 * status.secondsLeft : null;
    this.#draw();
  }

  #draw() {
    const [status, { dataset }] = [this.#status, document.documentElement];
    clearTimeout(this.#ticking);
    if (dataset.python !== status.stage) dataset.python = status.stage;
    this.#offline.textContent = dataset.offline ? tr("Works offline") : "";
    if (status.stage === "ready") return fill(this.#element, this.#offline);
    if (status.stage === "failed") {
      const cause = status.file ? tr("{file} did not download", { file: status.file }) : status.cause;
      const message = tr(
        "The scorer could not run: {cause}. Check the connection and retry, or reload the page. Your edits are kept.",
        { cause },
      );
      return fill(
        this.#element,
        h(".ws-alert.error", { role: "alert" }, h("span", {}, message), command("Retry", this.#retry)),
      );
    }
    const [now, due] = [performance.now(), this.#due];
    const words = wordsFor(due && (due - now) / 1000);
    if (this.#words.textContent !== words) this.#words.textContent = words;
    // It never goes back when an estimate grows, and is not full until Python is ready.
    this.#bar.value = due ? Math.min(0.95, Math.max(this.#bar.value, (now - this.#began) / (due - this.#began))) : 0;
    this.#ticking = setTimeout(() => this.#draw(), TICK_MS);
    if (!this.#loading.isConnected) fill(this.#element, this.#loading);
  }

  worksOffline() {
    document.documentElement.dataset.offline = "true";
    this.#draw();
  }
}
