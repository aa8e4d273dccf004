/** One item of a whole system. A matrix only counts items, so one is known by its cell and its place there. */
/** @import { Lab } from "../lab.js" */
/** @import { OrdinalTypes } from "../types.js" */
import { h } from "../dom.js";
import { tr } from "../language.js";
import { colourOf } from "./fields.js";

/** @typedef {{gold: number, predicted: number, nth: number}} Item */

/** @param {Item} item */
export const itemKey = ({ gold, predicted, nth }) => `item ${gold} ${predicted} ${nth}`;

/**
 * @param {Lab<OrdinalTypes>} lab
 * @param {Item} item
 * @param {number} shown The class whose name and colour it bears.
 * @param {boolean} live
 */
export function itemChip({ store }, item, shown, live) {
  const { names } = store.state;
  const { gold, predicted } = item;
  const look = { class: gold !== predicted && "wrong", style: { background: colourOf(store, shown) } };
  if (!live) return h("span.chip", look, names[shown]);
  return h(
    "button.chip",
    {
      ...look,
      type: "button",
      "data-lift": "item",
      "data-item": gold + 1,
      "data-key": itemKey(item),
      "aria-label": tr("Gold {gold}, predicted {predicted}", { gold: names[gold], predicted: names[predicted] }),
    },
    names[shown],
  );
}
