/** A whole system: items to drag between predicted classes, or a confusion matrix to type in. */
import { h } from "../dom.js";
import { colourOf, field, nameField } from "./fields.js";

const MOST_ITEMS = 40;
const MOST_COLUMNS = 8;

export const canDragItems = ({ sizes }) =>
  sizes.reduce((sum, size) => sum + size) <= MOST_ITEMS && sizes.length <= MOST_COLUMNS;

export function system(lab) {
  const { store } = lab;
  const { state } = store;
  const { names, values, reference } = state;
  const asItems = canDragItems(state) && !state.as_matrix;
  const line = (title, cells) => [h(".line-title", {}, title), cells];
  const fields = (name, entries, label) => entries.map((entry, at) => field(store, name, at, entry, `${label} ${names[at]}`));
  return h(
    ".system",
    { style: { "--classes": names.length } },
    line(asItems ? "Predicted →" : "Gold ↓ Predicted →", names.map((_, index) => nameField(store, index))),
    asItems
      ? line(state.pinned_matrix ? "System B" : "Items, by gold class", names.map((_, index) => bin(store, index)))
      : names.map((name, gold) => line(goldTitle(store, gold), counts(store, gold))),
    asItems && state.pinned_matrix && line("Pinned A", names.map((_, index) => pinnedBin(store, index))),
    line("Stands for", fields("values", values, "Number for")),
    reference && line("Reference size", fields("reference", reference, "Reference size of")),
  );
}

function goldTitle(store, gold) {
  const name = store.state.names[gold];
  return h("span.chip", { title: `Gold: ${name}`, style: { background: colourOf(store, gold) } }, name);
}

function counts(store, gold) {
  const { names, matrix, pinned_matrix: pinned } = store.state;
  return matrix[gold].map((count, predicted) =>
    h(
      ".count",
      { class: gold === predicted && "correct" },
      field(store, "matrix", [gold, predicted], count, `Gold ${names[gold]}, predicted ${names[predicted]}`),
      pinned && pinned[gold][predicted] !== count && h("small", {}, `A: ${pinned[gold][predicted]}`),
    ),
  );
}

function bin(store, predicted) {
  const { names, matrix } = store.state;
  const item = (gold, nth) =>
    h(
      "button.chip",
      {
        type: "button",
        class: gold !== predicted && "wrong",
        "data-lift": "item",
        "data-item": gold + 1,
        "data-key": itemKey(gold, predicted, nth),
        "aria-label": `Gold ${names[gold]}, predicted ${names[predicted]}`,
        style: { background: colourOf(store, gold) },
      },
      names[gold],
    );
  return h(
    ".bin",
    { "data-class": predicted + 1, "data-target": predicted + 1, "data-name": names[predicted] },
    matrix.map((row, gold) => Array.from({ length: row[predicted] }, (_, nth) => item(gold, nth))),
  );
}

function pinnedBin(store, predicted) {
  const { names, pinned_matrix: pinned } = store.state;
  const items = (gold) => {
    const count = pinned[gold][predicted];
    const attributes = { class: gold !== predicted && "wrong", style: { background: colourOf(store, gold) } };
    return count > 0 && h("span.chip", attributes, count > 1 ? `${names[gold]} ×${count}` : names[gold]);
  };
  return h(".bin.fixed", {}, names.map((_, gold) => items(gold)));
}

export const itemKey = (gold, predicted, nth) => `item ${gold} ${predicted} ${nth}`;
