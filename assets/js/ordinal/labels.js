/** A column for each item: its gold label, and what each system predicted. */
/** @import { Lab } from "../lab.js" */
/** @import { OrdinalTypes } from "../types.js" */
import { h } from "../dom.js";
import { tr } from "../language.js";
import { itemChip } from "./items.js";

/** @param {number[][]} matrix */
const itemsOf = (matrix) =>
  matrix.flatMap((row, gold) =>
    row.flatMap((count, predicted) => Array.from({ length: count }, (_, nth) => ({ gold, predicted, nth }))),
  );

/**
 * @param {Lab<OrdinalTypes>} lab
 * @param {number[][]} matrix
 */
export function labelRows(lab, matrix) {
  const { pinned_matrix: pinned } = lab.store.state;
  const items = itemsOf(matrix);
  const title = (/** @type {string} */ text) => h("b", {}, lab.glossary.explain(text));
  /**
   * @param {number[][]} counts
   * @param {boolean} live
   */
  const predictions = (counts, live) =>
    itemsOf(counts).map((item) =>
      h("div", { "data-class": live && item.predicted + 1 }, itemChip(lab, item, item.predicted, live)),
    );
  return h(
    ".labels",
    { "data-key": "labels", "data-scrolls": true, style: { "--items": items.length } },
    h("small", {}, tr("Item")),
    items.map((_, index) => h("small", {}, index + 1)),
    title(tr("Gold")),
    items.map((item) => h("div", {}, itemChip(lab, { ...item, predicted: item.gold }, item.gold, false))),
    pinned && [title(tr("System A")), predictions(pinned, false)],
    title(pinned ? tr("System B") : tr("System")),
    predictions(matrix, lab.may("matrix")),
  );
}
