/** Presenting mode: larger type, no editing chrome, and scores hidden until they are revealed. */
import { button, isBusy } from "./dom.js";

export class Presenting {
  on = false;
  revealed = true;

  /** `changed` redraws the page. */
  constructor(root, signal, changed) {
    Object.assign(this, { root, changed });
    // Classes, not :has() rules, which the browser would check again on every change that Plotly makes.
    const page = document.documentElement.classList;
    page.add("ws-lab-page");
    signal.addEventListener("abort", () => page.remove("ws-lab-page", "ws-presenting"));
    document.addEventListener("keydown", (event) => event.key === "Escape" && this.on && !isBusy(event) && this.switch(false), { signal });
  }

  switch(on) {
    this.on = on;
    this.root.classList.toggle("presenting", on);
    document.documentElement.classList.toggle("ws-presenting", on);
    this.changed(on);
  }

  reveal(revealed) {
    this.revealed = revealed;
    this.root.classList.toggle("concealed", !revealed);
  }

  button() {
    return button(this.on ? "Stop presenting" : "Present", () => this.switch(!this.on), { "data-key": "Present" });
  }
}

/** Arrow keys, and the Page keys that a presenter's clicker sends. Calls `step` with 1 or −1. */
export function onStepKey(signal, step) {
  const steps = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
  const handle = (event) => {
    if (!(event.key in steps) || event.altKey || event.ctrlKey || event.metaKey) return;
    // A one-line box has no use for the Page keys, and a clicker must work while it has the focus.
    if (isBusy(event) && !(event.key.startsWith("Page") && event.target.matches(".editor input"))) return;
    if (step(steps[event.key]) !== false) event.preventDefault();
  };
  document.addEventListener("keydown", handle, { signal });
}
