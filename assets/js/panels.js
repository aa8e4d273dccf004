/** The graphs under the editor. */
import { button, h, refresh } from "./dom.js";
import { loadPlotly, Plot } from "./plot.js";

export class Panels {
  #panels = new Map();

  constructor(lab) {
    this.lab = lab;
    this.element = h(".panels");
    const observer = new ResizeObserver(() => this.#measure());
    observer.observe(this.element);
    lab.link.signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#panels.forEach(({ plot }) => plot.purge());
    });
    loadPlotly();
  }

  get drawn() {
    return [...this.#panels.values()].every(({ plot }) => plot.drawn);
  }

  draw() {
    const { kind, store } = this.lab;
    const ids = store.view.panels.map(({ id }) => id);
    const rebuilt = refresh(this.element, ids, () => {
      this.#panels.forEach(({ plot }) => plot.purge());
      this.#panels = new Map(ids.map((id) => [id, this.#build(id)]));
      return [...this.#panels.values()].map(({ element }) => element);
    });
    for (const { id, title, footer, figure } of store.view.panels) {
      const { head, foot, plot } = this.#panels.get(id);
      refresh(head, [title, store.view.switches.map((name) => store.state[name])], () => [
        h("h3", {}, title),
        kind.panelSwitch?.(id, this.lab),
        button("Enlarge", () => this.lab.large.open(id), { "aria-label": `Enlarge ${title}` }),
      ]);
      refresh(foot, footer, () => footer.map(({ text, strong }) => h(strong ? "strong" : "span", {}, text)));
      if (plot.draw(figure)) kind.decorate?.(plot, figure, this.lab);
    }
    if (rebuilt) this.#measure();
  }

  #build(id) {
    const [head, foot, plot] = [h("header"), h("footer"), new Plot(() => this.lab.draw())];
    return { head, foot, plot, element: h("section.panel", { "data-graph": id }, head, plot.element, foot) };
  }

  #measure() {
    if (!this.element.isConnected) return;
    this.#panels.forEach(({ plot }) => plot.rescale());
    const [first] = this.#panels.values();
    if (first) this.lab.store.setUi({ size: first.plot.size });
  }
}
