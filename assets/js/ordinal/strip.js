/** One prediction: the classes as a strip whose widths are their sizes. */
import { h } from "../dom.js";
import { colourOf, field, nameField } from "./fields.js";

export function strip(lab) {
  const { store } = lab;
  const { names, sizes, pinned } = store.state;
  const cards = names.map((name, index) =>
    h(".class-card", {}, nameField(store, index), field(store, "sizes", index, sizes[index], `Size of ${name}`)),
  );
  return h(
    ".strips",
    { class: pinned && "compared" },
    pinned && h(".strip.fixed", {}, h("b", {}, "A"), pinned.map((_, index) => band(store, pinned, index))),
    h(".strip", {}, pinned && h("b", {}, "B"), sizes.map((_, index) => liveBand(lab, index))),
    h(".class-cards", { class: names.length > 10 && "crowded" }, cards),
  );
}

function band(store, sizes, index, attributes = {}, ...extras) {
  const { gold, predicted, names } = store.state;
  const number = index + 1;
  const inside = number >= Math.min(gold, predicted) && number <= Math.max(gold, predicted);
  const half = number === predicted && (gold < predicted ? "first-half" : "second-half");
  const share = sizes[index] / sizes.reduce((sum, size) => sum + size);
  return h(
    ".band",
    { ...attributes, class: !sizes[index] && "empty", style: { "flex-grow": 1000 * share }, title: `${names[index]}: ${sizes[index]}` },
    h(
      ".bar",
      { style: { "--colour": colourOf(store, index) } },
      inside && h(".shade", { class: half }),
      h("span.size", {}, sizes[index]),
      h("span.name", {}, names[index]),
    ),
    half && h("span.half", { class: half }, "½"),
    extras,
  );
}

function liveBand(lab, index) {
  const { store } = lab;
  const { names, sizes } = store.state;
  const marker = (side, text, hook) =>
    store.state[side] === index + 1 &&
    h("button.marker", { type: "button", class: side, [hook]: true, "data-lift": side, "data-key": side }, text);
  return band(
    store,
    sizes,
    index,
    { "data-class": index + 1, "data-target": index + 1, "data-name": names[index] },
    marker("predicted", "prediction", "data-prediction"),
    marker("gold", "gold", "data-gold"),
    h(".grip", { title: `Drag to resize ${names[index]}`, onpointerdown: (event) => resize(event, lab, index) }),
  );
}

/** The scores follow while the edge moves, as fast as the server answers. The whole drag is one undo step. */
function resize(press, { store, editor }, index) {
  press.preventDefault();
  const start = store.state.sizes;
  const total = start.reduce((sum, size) => sum + size);
  const itemsPerPixel = Math.max(total, 20) / press.target.closest(".strip").clientWidth;
  const least = total > start[index] ? 0 : 1;
  const done = new AbortController();
  let continues = false;

  function follow(event) {
    const size = Math.max(least, Math.round(start[index] + (event.clientX - press.clientX) * itemsPerPixel));
    const band = editor.querySelector(`[data-class="${index + 1}"]`);
    band.style.flexGrow = (1000 * size) / (total - start[index] + store.state.sizes[index]);
    band.querySelector(".size").textContent = size;
    if (event.type !== "pointermove") done.abort();
    if (size === store.state.sizes[index] || !(store.settled || done.signal.aborted)) return;
    store.edit({ sizes: start.with(index, size), matrix: null }, continues);
    continues = true;
  }

  // The grip is redrawn during the drag, so it cannot keep a touch to itself.
  editor.setPointerCapture(press.pointerId);
  for (const type of ["pointermove", "pointerup"]) document.addEventListener(type, follow, { signal: done.signal });
  document.addEventListener("pointercancel", () => done.abort(), { signal: done.signal });
}
