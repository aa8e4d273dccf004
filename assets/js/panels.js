/** The graphs under the editor. */
/** @import { Lab } from "./lab.js" */
/** @import { Placed } from "./layers.js" */
/** @import { Panel } from "./messages.js" */
import { button, h, zoom } from "./dom.js";
import { mergedLayer } from "./layers.js";
import { Plot } from "./plot.js";
import { refresh } from "./refresh.js";

export class Panels {
  /** @type {Array<{head: HTMLElement, foot: HTMLElement, plot: Plot, corner: {x: number, y: number}}>} */
  #frames = [];
  /** @type {Panel[] | null} */
  #shown = null;
  #grid = h(".grid");
  #lab;
  /** Behind the panels. They draw every graph that fits its panel; one that must scroll has its own. */
  #layers;

  /** @param {Lab<any>} lab */
  constructor(lab) {
    this.#lab = lab;
    this.#layers = [this.#newPlot(), this.#newPlot()];
    this.element = h(
      ".panels",
      {},
      this.#layers.map(({ element }) => element),
      this.#grid,
    );
    const observer = new ResizeObserver(() => this.#measure());
    observer.observe(this.element);
    lab.host.signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#plots().forEach((plot) => plot.purge());
    });
  }

  /** @returns {boolean} */
  get drawn() {
    return this.#lab.store.view.panels.every(({ figure }) => figure) && this.#plots().every((plot) => plot.drawn);
  }

  draw() {
    const lab = this.#lab;
    const { panels } = lab.store.view;
    const ids = panels.map(({ id }) => id);
    if (refresh(this.#grid, ids, () => this.#build(ids))) this.#measure();
    // The grid waits while one of its buttons is pressed.
    if (this.#frames.length !== panels.length) return;
    panels.forEach(({ id, title, footer, switches }, index) => {
      const { head, foot } = this.#frames[index];
      const positions = lab.positions(switches);
      refresh(head, [title, positions], () => [
        h("h3", {}, title),
        lab.switchButtons(positions),
        button("Enlarge", () => lab.large.open(id), { "aria-label": `Enlarge ${title}`, "data-key": `enlarge ${id}` }),
      ]);
      refresh(foot, footer, () => footer.map(({ text, strong }) => h(strong ? "strong" : "span", {}, text)));
    });
    if (lab.store.settled && !(panels === this.#shown && this.drawn)) this.#drawFigures(panels);
  }

  /** @param {Panel[]} panels */
  #drawFigures(panels) {
    const lab = this.#lab;
    this.#shown = panels;
    /** @type {Placed[]} */
    const parts = [];
    panels.forEach(({ id, figure }, index) => {
      if (!figure) return;
      const { plot, corner } = this.#frames[index];
      const fits = figure.layout.height <= (lab.store.ui.size?.[1] ?? 0);
      if (fits) parts.push({ id, figure, ...corner });
      plot.draw(fits ? null : figure);
      lab.definition.decorate?.(plot, figure, lab);
    });
    this.#layers.forEach((plot, layer) => plot.draw(mergedLayer(parts, layer === 1)));
  }

  #newPlot() {
    return new Plot(this.#lab.host, () => this.#lab.draw());
  }

  #plots() {
    return [...this.#layers, ...this.#frames.map(({ plot }) => plot)];
  }

  /** @param {string[]} ids */
  #build(ids) {
    this.#plots().forEach((plot) => plot.purge());
    this.#frames = ids.map(() => ({
      head: h("header"),
      foot: h("footer"),
      plot: this.#newPlot(),
      corner: { x: 0, y: 0 },
    }));
    return this.#frames.map(({ head, plot, foot }, index) =>
      h("section.panel", { "data-graph": ids[index] }, head, plot.element, foot),
    );
  }

  #measure() {
    if (!this.element.isConnected) return;
    this.#plots().forEach((plot) => plot.rescale());
    const [origin, scale] = [this.element.getBoundingClientRect(), zoom(this.element)];
    for (const frame of this.#frames) {
      const { left, top } = frame.plot.element.getBoundingClientRect();
      frame.corner = { x: Math.round((left - origin.left) / scale), y: Math.round((top - origin.top) / scale) };
    }
    if (this.#frames.length) this.#lab.store.setUi({ size: this.#frames[0].plot.size });
  }
}
