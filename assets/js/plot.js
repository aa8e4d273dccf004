/** A Plotly figure that keeps its node between updates, and grows with the page's type. */
/** @import { Figure, Host, Plotly } from "./types.js" */
import { h, zoom } from "./dom.js";

/**
 * Once it has loaded, drawing never waits.
 * @type {Plotly | null}
 */
let plotly = null;

export class Plot {
  drawn = true;
  #graph = h(".graph");
  sheet = h(".sheet", {}, this.#graph);
  #extent = h(".extent", {}, this.sheet);
  element = h(".plot", {}, this.#extent);
  #signature = "";

  /**
   * @param {Host} host
   * @param {() => void} redraw Called when Plotly arrives, if a drawing had to wait for it.
   */
  constructor(host, redraw) {
    if (plotly) return;
    host.loadPlotly().then((loaded) => {
      plotly = loaded;
      if (!this.drawn) redraw();
    });
  }

  /** The room there is, in the pixels that Python draws in. */
  get size() {
    const scale = zoom(this.element);
    return [this.element.offsetWidth, this.element.offsetHeight].map((length) => Math.floor(length / scale));
  }

  /**
   * Null clears it.
   * @param {Figure | null} figure
   */
  draw(figure) {
    this.drawn = !figure || Boolean(plotly);
    if (!figure) return this.purge();
    const signature = JSON.stringify(figure);
    if (!plotly || signature === this.#signature) return;
    this.#signature = signature;
    // Plotly writes into what it is given.
    const { data, layout } = JSON.parse(signature);
    this.#extent.style.height = `${layout.height / 16}em`;
    plotly.react(this.#graph, data, layout, { staticPlot: !layout.hovermode, displayModeBar: false });
  }

  /** Call when the page's type may have changed size. */
  rescale() {
    this.sheet.style.scale = String(zoom(this.element));
  }

  purge() {
    if (!this.#signature) return;
    plotly?.purge(this.#graph);
    this.#extent.style.height = "";
    this.#signature = "";
  }
}
