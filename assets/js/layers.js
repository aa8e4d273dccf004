/**
 * Several pixel sketches as two Plotly figures: what a drop changes, and over it what usually stays.
 *
 * Plotly redraws every label of a figure when one changes, at a cost for each label, trace and figure.
 * This way a drop redraws one figure, one trace and about half of the labels.
 */
/** @import { Figure } from "./types.js" */

/** @typedef {{id: string, figure: Figure, x: number, y: number}} Placed A figure, and where its top left corner goes. */

/** @type {Map<string, string>} */
const shiftedPaths = new Map();

/**
 * Most paths come again on every drop, so they are kept.
 * @param {string} path
 * @param {number} x
 * @param {number} y
 */
function shifted(path, x, y) {
  const key = `${x} ${y} ${path}`;
  if (!shiftedPaths.has(key)) {
    if (shiftedPaths.size > 200) shiftedPaths.clear();
    /** @type {(whole: string, across: string, down: string) => string} */
    const point = (_, across, down) => `${(Number(across) + x).toFixed(1)},${(Number(down) + y).toFixed(1)}`;
    shiftedPaths.set(key, path.replace(/(-?[\d.]+),(-?[\d.]+)/g, point));
  }
  return shiftedPaths.get(key);
}

/**
 * @param {Placed[]} parts
 * @param {boolean} steady Which of the two layers.
 */
export function mergedLayer(parts, steady) {
  if (!parts.length) return null;
  const width = Math.max(...parts.map(({ figure, x }) => x + figure.layout.width));
  const height = Math.max(...parts.map(({ figure, y }) => y + figure.layout.height));
  const { xaxis, yaxis, font, margin } = parts[0].figure.layout;
  /** @param {(trace: Figure, part: Placed) => unknown[]} read */
  const gather = (read) => parts.flatMap((part) => read(part.figure.data[steady ? 1 : 0], part));
  const labels = {
    type: "scatter",
    mode: "text",
    x: gather((trace, { x }) => trace.x.map((/** @type {number} */ across) => across + x)),
    y: gather((trace, { y }) => trace.y.map((/** @type {number} */ down) => down + y)),
    text: gather((trace) => trace.text),
    textposition: gather((trace) => trace.textposition),
    textfont: Object.fromEntries(
      ["size", "color", "weight"].map((name) => [name, gather((trace) => trace.textfont[name])]),
    ),
  };
  const shapes = parts.flatMap(({ id, figure, x, y }) =>
    /** @type {Figure[]} */ (figure.layout.shapes)
      .filter((shape) => (shape.legendgroup === "steady") === steady)
      .map((shape) => ({ ...shape, legendgroup: id, path: shifted(shape.path, x, y) })),
  );
  const clear = "rgba(0,0,0,0)";
  return {
    data: [labels],
    layout: {
      width,
      height,
      font,
      margin,
      shapes,
      showlegend: false,
      paper_bgcolor: clear,
      plot_bgcolor: clear,
      xaxis: { ...xaxis, range: [0, width] },
      yaxis: { ...yaxis, range: [height, 0] },
    },
  };
}
