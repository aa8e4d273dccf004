/** Gold and system as rows of clusters. */
import { button, h, refresh } from "../dom.js";
import { arrowRow } from "./arrows.js";
import { renameMention } from "./forms.js";
import { absent, NEW, remove, targetKey, TRAY } from "./moves.js";
import { passage } from "./passage.js";

const CROWDED = 16;

export function drawBoard(lab) {
  const { mentions, gold, system, numbers, pinned, drop_singletons, text, spans } = lab.store.state;
  const { gold_links, system_links, pinned_links } = lab.store.state;
  refresh(lab.editor, [gold_links, system_links, pinned_links, mentions, gold, system, numbers, pinned, drop_singletons, text, spans], () => {
    const { state, view } = lab.store;
    const numberOf = new Map(gold.flatMap((cluster, index) => cluster.map((name) => [name, numbers[index]])));
    const colourOf = (name) => (numberOf.has(name) ? view.palette[(numberOf.get(name) - 1) % view.palette.length] : view.neutral);
    // Once the colours come round again, a system's mentions also carry their gold entity's number.
    const badgeOf = (name) => (Math.max(...numbers) > view.palette.length ? numberOf.get(name) : null);
    const letters = mentions.join("").length;
    const density = mentions.length > 2 * CROWDED || letters > 90 ? "dense" : mentions.length + system.length > CROWDED || letters > 30 ? "snug" : "";
    if (gold_links) {
      const sides = { gold: "Gold", system: pinned ? "System B" : "System", ...(pinned && { pinned: "Pinned A" }) };
      return h(".board", {}, Object.entries(sides).map(([side, title]) => arrowRow(lab, side, title, colourOf)));
    }
    return h(
      ".board",
      { class: [density, mentions.length > 8 && "many"] },
      text && passage(state, colourOf, numberOf),
      row(lab, "gold", "Gold", colourOf),
      row(lab, "system", pinned ? "System B" : "System", colourOf, badgeOf),
      pinned && pinnedRow(lab, colourOf),
    );
  });
}

function row(lab, side, title, colourOf, badgeOf) {
  const { state } = lab.store;
  const chips = (names) => names.map((name) => chip(lab, side, name, colourOf(name), badgeOf?.(name)));
  const clusters = state[side].map((names, index) => {
    const name = side === "gold" ? `G${state.numbers[index]}` : `S${index + 1}`;
    const dropped = state.drop_singletons && names.length === 1;
    return h(
      ".cluster",
      {
        class: dropped && "dropped",
        "data-cluster": index,
        "data-target": targetKey(side, index),
        "data-name": `into ${name}`,
        "data-lift": "cluster",
        "data-key": `${side} cluster ${names[0]}`,
        title: dropped ? "A singleton, left out of the scores" : `Drag ${name} onto another cluster to merge them`,
      },
      h("button.handle", { type: "button", "data-key": `${side} handle ${names[0]}`, "aria-label": `${title} cluster ${name}` }, name),
      chips(names),
    );
  });
  return h(
    ".side",
    { "data-side": side, role: "group", "aria-label": title },
    h(".title", {}, title),
    h(
      ".clusters",
      {},
      clusters,
      h(".place.new", { "data-target": targetKey(side, NEW), "data-name": "new cluster", title: "Drop a mention here to start a cluster" }, h("span", {}, "new")),
      h(".place.tray", { "data-target": targetKey(side, TRAY), "data-name": `out of ${side}` }, h("span", {}, `not in ${side}`), chips(absent(state, side))),
    ),
  );
}

function chip(lab, side, name, colour, badge) {
  const onkeydown = (event) => {
    if (event.key === "Delete" || event.key === "Backspace") lab.store.edit(remove(lab.store.state, name));
    if (event.key === "F2") renameMention(lab, name);
  };
  return h(
    "button.chip",
    {
      type: "button",
      "data-mention": name,
      "data-badge": badge,
      "data-lift": "mention",
      "data-key": `${side} mention ${name}`,
      title: name,
      style: { background: colour },
      onkeydown,
    },
    name,
  );
}

function pinnedRow({ store }, colourOf) {
  const { pinned, system } = store.state;
  const clusters = pinned.map((names) =>
    h(".cluster", {}, names.map((name) => h("span.chip", { title: name, style: { background: colourOf(name) } }, name))),
  );
  const swap = button("Swap A and B", () => store.edit({ pinned: system, system: pinned }));
  return h(".side.pinned", {}, h(".title", {}, "Pinned A"), h(".clusters", {}, clusters, swap));
}
