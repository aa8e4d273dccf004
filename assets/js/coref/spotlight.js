/** Pointing at a mention in the B³ graph lights up its gold cluster, its system cluster and their overlap. */
import { fill, h, refresh } from "../dom.js";

export function addSpotlight(plot, figure, lab) {
  const { meta, width } = figure.layout;
  if (!meta.spots) return;
  const layer = plot.sheet.querySelector(".spots") ?? plot.sheet.appendChild(h(".spots"));
  layer.style.width = `${width}px`;
  refresh(layer, meta, () => build(meta, lab));
}

function build({ spots, boxes }, lab) {
  const caption = h(".spot-caption", { hidden: true });
  const nodes = boxes.map(([name, x, y, width, height]) => {
    const spot = spots.find(({ mentions }) => mentions.includes(name));
    const [show, hide] = [() => light(spot), () => light(null)];
    const style = { left: `${x - width / 2}px`, top: `${y - height / 2}px`, width: `${width}px`, height: `${height}px` };
    const label = spot ? `${name}: ${spot.reason}` : name;
    const events = { onpointerenter: show, onfocus: show, onclick: show, onpointerleave: hide, onblur: hide };
    return h("button.spot", { type: "button", "data-spot": name, "aria-label": label, title: name, style, ...events });
  });

  function light(spot) {
    const chips = lab.editor.querySelectorAll("[data-mention], [data-word]");
    for (const node of [...nodes, ...chips]) {
      const name = node.dataset.spot ?? node.dataset.mention ?? node.dataset.word;
      const [gold, system] = [spot?.gold, spot?.system].map((cluster) => Boolean(cluster?.includes(name)));
      node.classList.toggle("in-gold", gold);
      node.classList.toggle("in-system", system);
      node.classList.toggle("unlit", Boolean(spot) && !gold && !system);
    }
    caption.hidden = !spot;
    const key = (classes, text) => [h("i", { class: classes }), text];
    fill(caption, spot && [
      key("in-gold", `gold ${spot.gold.length}`),
      key("in-system", `system ${spot.system.length}`),
      key(["in-gold", "in-system"], `both ${spot.shared}`),
      h("b", {}, `→ ${spot.ratio}`),
    ]);
  }

  light(null);
  return [nodes, caption];
}
