/** One graph at full size, beside its formula and working. */
import { openDialog } from "./dialog.js";
import { h, refresh } from "./dom.js";
import { imageButtons } from "./export.js";
import { Plot } from "./plot.js";

export class LargeView {
  #open = null;

  constructor(lab) {
    this.lab = lab;
  }

  get drawn() {
    return !this.#open || this.#open.plot.element.hidden || this.#open.plot.drawn;
  }

  open(topic) {
    const { kind, root, store } = this.lab;
    if (root.classList.contains("concealed")) return;
    const plot = new Plot(() => this.lab.draw());
    const working = h(".working", { tabindex: 0 });
    const dialog = openDialog(root, "", h(".body", {}, plot.element, working), "large");
    this.#open = { dialog, plot, working, topic: kind.enlarge?.(topic, store) ?? topic };
    const measure = () => {
      if (plot.element.hidden || !dialog.open) return;
      plot.rescale();
      store.setUi({ large: { topic: this.#open.topic, size: plot.size } });
    };
    const observer = new ResizeObserver(measure);
    observer.observe(plot.element);
    measure();
    dialog.addEventListener("close", () => {
      observer.disconnect();
      plot.purge();
      if (this.#open?.dialog !== dialog) return;
      this.#open = null;
      store.setUi({ large: undefined });
    });
  }

  draw() {
    const { kind, store } = this.lab;
    const large = store.view.large;
    if (!this.#open || large?.topic !== this.#open.topic) return;
    const { dialog, plot, working, topic } = this.#open;
    dialog.querySelector("h3").textContent = dialog.ariaLabel = large.title;
    refresh(dialog.querySelector(".tools"), kind.switchFacts(store.state), () => [
      kind.panelSwitch?.(topic, this.lab),
      kind.switches(this.lab, topic),
      large.figure && imageButtons(topic, large.title, () => store.view.large.figure),
    ]);
    // The server has escaped every piece of the user's text in this HTML.
    refresh(working, large.html, (html) => Object.assign(h("div"), { innerHTML: html }));
    plot.element.hidden = !large.figure;
    plot.draw(large.figure);
    if (large.figure) kind.decorate?.(plot, large.figure, this.lab);
  }
}
