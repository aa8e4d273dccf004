/** The mark that says how far Python has loaded, or why it has not. */
/** @import { Status } from "./python.js" */
import { button, fill, h } from "../../dom.js";

/** The part of the bar that the download fills. The rest stands for starting Python. */
const DOWNLOADING = 0.85;

export class PythonStatus {
  #element = /** @type {HTMLElement} */ (document.getElementById("python"));
  #bar = h("progress");
  #words = h("span");
  #loading = h("label", {}, this.#words, this.#bar);
  #offline = h("span.offline");
  #retry;

  /** @param {() => void} retry */
  constructor(retry) {
    this.#retry = retry;
  }

  /** @param {Status} status */
  show(status) {
    document.documentElement.dataset.python = status.stage;
    if (status.stage === "ready") return fill(this.#element, this.#offline);
    if (status.stage === "failed") {
      const message = `The scorer could not run: ${status.cause}. Check the connection and retry, or reload the page. Your edits are kept.`;
      return fill(
        this.#element,
        h(".ws-alert.error", { role: "alert" }, h("span", {}, message), button("Retry", this.#retry)),
      );
    }
    const words = status.share < 1 ? "Loading the scorer…" : "Starting the scorer…";
    if (this.#words.textContent !== words) this.#words.textContent = words;
    this.#bar.value = DOWNLOADING * status.share;
    if (!this.#loading.isConnected) fill(this.#element, this.#loading);
  }

  worksOffline() {
    document.documentElement.dataset.offline = "true";
    this.#offline.textContent = "Works offline";
  }
}
