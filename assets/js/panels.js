/** The graphs under the editor. */
import { collage } from "./collage.js";
import { button, h, refresh, zoom } from "./dom.js";
import { loadPlotly, Plot } from "./plot.js";

export class Panels {
  #panels = new Map();

  constructor(lab) {
    this.lab = lab;
    this.grid = h(".grid");
    /** Behind the panels. They draw every graph that fits its panel; one that must scroll has its own. */
    this.layers = [new Plot(() => lab.draw()), new Plot(() => lab.draw())];
    this.element = h(".panels", {}, this.layers.map(({ element }) => element), this.grid);
    const observer = new ResizeObserver(() => this.#measure());
    observer.observe(this.element);
    lab.link.signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#plots().forEach((plot) => plot.purge());
    });
    loadPlotly();
  }

  get drawn() {
    return this.lab.store.view.panels.every(({ figure }) => figure) && this.#plots().every((plot) => plot.drawn);
  }

  draw() {
    const { kind, store } = this.lab;
    const { panels } = store.view;
    const rebuilt = refresh(this.grid, panels.map(({ id }) => id), (ids) => {
      this.#plots().forEach((plot) => plot.purge());
      this.#panels = new Map(ids.map((id) => [id, this.#build(id)]));
      return [...this.#panels.values()].map(({ element }) => element);
    });
    for (const { id, title, footer } of panels) {
      const { head, foot } = this.#panels.get(id);
      refresh(head, [title, kind.switchFacts(store.state)], () => [
        h("h3", {}, title),
        kind.panelSwitch?.(id, this.lab),
        button("Enlarge", () => this.lab.large.open(id), { "aria-label": `Enlarge ${title}` }),
      ]);
      refresh(foot, footer, () => footer.map(({ text, strong }) => h(strong ? "strong" : "span", {}, text)));
    }
    if (rebuilt) this.#measure();
    if (store.settled) this.#drawFigures(panels.filter(({ figure }) => figure));
  }

  #drawFigures(panels) {
    if (panels.length === this.figures?.length && panels.every((panel, at) => panel === this.figures[at]) && this.drawn) return;
    this.figures = panels;
    const parts = [];
    for (const { id, figure } of panels) {
      const { plot, corner } = this.#panels.get(id);
      const fits = figure.layout.height <= this.lab.store.ui.size[1];
      if (fits) parts.push({ id, figure, ...corner });
      plot.draw(fits ? null : figure);
      this.lab.kind.decorate?.(plot, figure, this.lab);
    }
    this.layers.forEach((plot, layer) => plot.draw(collage(parts, layer === 1)));
  }

  #plots() {
    return [...this.layers, ...[...this.#panels.values()].map(({ plot }) => plot)];
  }

  #build(id) {
    const [head, foot, plot] = [h("header"), h("footer"), new Plot(() => this.lab.draw())];
    return { head, foot, plot, element: h("section.panel", { "data-graph": id }, head, plot.element, foot) };
  }

  #measure() {
    if (!this.element.isConnected) return;
    this.#plots().forEach((plot) => plot.rescale());
    const [origin, scale] = [this.element.getBoundingClientRect(), zoom(this.element)];
    for (const panel of this.#panels.values()) {
      const { left, top } = panel.plot.element.getBoundingClientRect();
      panel.corner = { x: Math.round((left - origin.left) / scale), y: Math.round((top - origin.top) / scale) };
    }
    const [first] = this.#panels.values();
    if (first) this.lab.store.setUi({ size: first.plot.size });
  }
}
