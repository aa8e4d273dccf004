/** Figures side by side on a page of ordinary widgets. */
import { h, refresh, same, zoom } from "./dom.js";
import { imageButtons } from "./export.js";
import { Plot } from "./plot.js";
import { watchTheme } from "./theme.js";

export function gallery(root, link) {
  const grid = h(".gallery");
  root.append(grid);
  let screen = {};
  let sent = null;
  let reply = null;
  let plots = [];

  function report(change) {
    const next = { ...screen, ...change };
    if (same(next, screen)) return;
    screen = next;
    if (screen.width) sent = link.send(screen);
  }

  function draw() {
    refresh(grid, [reply.height, reply.figures.map(({ title }) => title)], ([height, titles]) => {
      plots.forEach((plot) => plot.purge());
      plots = titles.map(() => new Plot(draw));
      return titles.map((title, index) => {
        const name = title.toLowerCase().replace(/[^a-z0-9]+/g, "-").slice(0, 40);
        const header = h("header", {}, h("h3", { title }, title), imageButtons(name, title, () => reply.figures[index].figure));
        return h("section.panel", { style: { height: `${height / 16 + 2.3}em` } }, header, plots[index].element);
      });
    });
    plots.forEach((plot, index) => {
      plot.rescale();
      plot.draw(reply.figures[index].figure);
    });
    root.dataset.ready = reply.revision === sent && plots.every((plot) => plot.drawn);
  }

  watchTheme(root, link.signal, (dark) => report({ dark }));
  const observer = new ResizeObserver(() => root.isConnected && report({ width: Math.floor(root.clientWidth / zoom(root)) }));
  observer.observe(root);
  link.signal.addEventListener("abort", () => {
    observer.disconnect();
    plots.forEach((plot) => plot.purge());
  });
  return {
    receive(data) {
      reply = data.reply;
      if (reply) draw();
    },
  };
}
