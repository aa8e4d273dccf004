/** A Plotly figure that keeps its node between updates, and grows with the page's type. */
import { h, zoom } from "./dom.js";

let loading = null;

export function loadPlotly() {
  loading ??= new Promise((resolve, reject) => {
    const src = new URL("plotly/plotly.min.js", import.meta.url);
    document.head.append(h("script", { src, onload: resolve, onerror: reject }));
  });
  return loading;
}

export class Plot {
  drawn = true;
  #signature = null;

  /** `onDrawn` is called when a drawing that had to wait for Plotly to load is done. */
  constructor(onDrawn) {
    this.graph = h(".graph");
    this.sheet = h(".sheet", {}, this.graph);
    this.extent = h(".extent", {}, this.sheet);
    this.element = h(".plot", {}, this.extent);
    this.onDrawn = onDrawn;
  }

  /** The room there is, in the pixels that the server draws in. */
  get size() {
    const scale = zoom(this.element);
    return [this.element.offsetWidth, this.element.offsetHeight].map((length) => Math.floor(length / scale));
  }

  /** Null clears it. */
  draw(figure) {
    this.drawn = !figure || Boolean(window.Plotly);
    if (!figure) return this.purge();
    if (!window.Plotly) return void loadPlotly().then(this.onDrawn);
    const signature = JSON.stringify(figure);
    if (signature === this.#signature) return;
    this.#signature = signature;
    // Plotly writes into what it is given.
    const { data, layout } = JSON.parse(signature);
    this.extent.style.height = `${layout.height / 16}em`;
    window.Plotly.react(this.graph, data, layout, { staticPlot: !layout.hovermode, displayModeBar: false });
  }

  /** Call when the page's type may have changed size. */
  rescale() {
    this.sheet.style.scale = zoom(this.element);
  }

  purge() {
    if (!this.#signature) return;
    window.Plotly.purge(this.graph);
    this.extent.style.height = "";
    this.#signature = null;
  }
}
