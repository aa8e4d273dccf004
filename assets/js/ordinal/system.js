/** A whole system: items to drag between predicted classes, or a confusion matrix to type in. */
/** @import { OrdinalState } from "../messages.js" */
/** @import { Store } from "../store.js" */
/** @import { Attributes, Child, OrdinalTypes } from "../types.js" */
import { h } from "../dom.js";
import { colourOf, countField, entryField, nameField } from "./fields.js";

const MOST_ITEMS = 40;
const MOST_COLUMNS = 8;

/** @param {OrdinalState} state */
export const canDragItems = ({ sizes }) =>
  sizes.reduce((sum, size) => sum + size) <= MOST_ITEMS && sizes.length <= MOST_COLUMNS;

/**
 * @param {Store<OrdinalTypes>} store
 * @param {number[][]} matrix
 */
export function system(store, matrix) {
  const { state } = store;
  const { names, reference, pinned_matrix: pinned } = state;
  const asItems = canDragItems(state) && !state.as_matrix;
  /**
   * @param {Child} title
   * @param {Child} cells
   */
  const line = (title, cells) => [h(".line-title", {}, title), cells];
  /**
   * @param {"values" | "reference"} field
   * @param {string} label
   */
  const fields = (field, label) => names.map((name, at) => entryField(store, field, at, `${label} ${name}`));
  return h(
    ".system",
    {
      class: names.some((name) => name.length > 6) && "wordy",
      "data-key": "system",
      "data-scrolls": true,
      style: { "--classes": names.length },
    },
    line(
      asItems ? "Predicted →" : "Gold ↓ Predicted →",
      names.map((_, index) => nameField(store, index)),
    ),
    asItems
      ? line(
          pinned ? "System B" : "Items, by gold class",
          names.map((_, index) => bin(store, matrix, index)),
        )
      : matrix.map((row, gold) => line(goldTitle(store, gold), counts(store, row, gold))),
    asItems &&
      pinned &&
      line(
        "Pinned A",
        names.map((_, index) => pinnedBin(store, pinned, index)),
      ),
    line("Stands for", fields("values", "Number for")),
    reference && line("Reference size", fields("reference", "Reference size of")),
  );
}

/**
 * @param {Store<OrdinalTypes>} store
 * @param {number} gold
 */
function goldTitle(store, gold) {
  const name = store.state.names[gold];
  return h("span.chip", { title: `Gold: ${name}`, style: { background: colourOf(store, gold) } }, name);
}

/**
 * @param {Store<OrdinalTypes>} store
 * @param {number[]} row
 * @param {number} gold
 */
function counts(store, row, gold) {
  const { pinned_matrix: pinned } = store.state;
  return row.map((count, predicted) =>
    h(
      ".count",
      { class: gold === predicted && "correct" },
      countField(store, gold, predicted, count),
      pinned && pinned[gold][predicted] !== count && h("small", {}, `A: ${pinned[gold][predicted]}`),
    ),
  );
}

/**
 * @param {Store<OrdinalTypes>} store
 * @param {number[][]} matrix
 * @param {number} predicted
 */
function bin(store, matrix, predicted) {
  const { names } = store.state;
  /**
   * @param {number} gold
   * @param {number} nth
   */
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

/**
 * @param {Store<OrdinalTypes>} store
 * @param {number[][]} pinned
 * @param {number} predicted
 */
function pinnedBin(store, pinned, predicted) {
  const { names } = store.state;
  const items = (/** @type {number} */ gold) => {
    const count = pinned[gold][predicted];
    /** @type {Attributes} */
    const attributes = { class: gold !== predicted && "wrong", style: { background: colourOf(store, gold) } };
    return count > 0 && h("span.chip", attributes, count > 1 ? `${names[gold]} ×${count}` : names[gold]);
  };
  return h(
    ".bin.fixed",
    {},
    names.map((_, gold) => items(gold)),
  );
}

/**
 * @param {number} gold
 * @param {number} predicted
 * @param {number} nth
 */
export const itemKey = (gold, predicted, nth) => `item ${gold} ${predicted} ${nth}`;
