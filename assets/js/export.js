/** Taking figures and working away. */
import { copyable, openDialog } from "./dialog.js";
import { button, fill, h } from "./dom.js";
import { loadPlotly } from "./plot.js";

const CAPTION_HEIGHT = 36;

export function download(name, content, type = "text/plain") {
  const href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** `figure()` gives the figure at the time of the click. */
export function imageButtons(name, title, figure, caption = title) {
  const save = async (format) => {
    await loadPlotly();
    const { data, layout } = structuredClone(figure());
    // On a slide, the figure has no panel around it to say what it is.
    const text = caption.replace(/[&<>$]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    layout.title = { text, x: 10 / layout.width, y: 1, yanchor: "top", pad: { t: 10 }, font: { size: 17, weight: 700 } };
    layout.margin.t += CAPTION_HEIGHT;
    layout.height += CAPTION_HEIGHT;
    const { width, height } = layout;
    const address = await window.Plotly.toImage({ data, layout }, { format, width, height, scale: format === "png" ? 3 : 1 });
    download(`${name}.${format}`, await (await fetch(address)).blob());
  };
  return ["SVG", "PNG"].map((format) =>
    button(format, () => save(format.toLowerCase()), { "aria-label": `${title} as ${format}` }),
  );
}

export async function openExport({ root, store, kind }, ...extras) {
  const body = h(".exports", {}, "Preparing…");
  const dialog = openDialog(root, "Export", body);
  const { figures, latex, markdown, step } = await store.fetch("exports");
  if (!dialog.open) return;
  const line = (title, ...controls) => h(".export", {}, h("span", {}, title), controls);
  fill(
    body,
    figures.map(({ id, title, caption, figure }) => line(title, imageButtons(id, title, () => figure, caption))),
    line(
      "The scores and their working",
      button("LaTeX", () => download(`${kind.name}-working.tex`, latex)),
      button("Markdown", () => download(`${kind.name}-working.md`, markdown)),
    ),
    extras.map((extra) => line(...extra)),
    h("span", {}, "As a step for a lesson file"),
    copyable("step", step, 6),
  );
}
