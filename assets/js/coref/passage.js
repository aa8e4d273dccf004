/** The text, with each mention marked in its gold entity's colour. */
/** @import { MarkedMention } from "../messages.js" */
/** @import { Child } from "../types.js" */
/** @import { Styles } from "./styles.js" */
import { h } from "../dom.js";

/**
 * @param {Array<string | MarkedMention>} parts
 * @param {Styles} styles
 */
export function passage(parts, styles) {
  /**
   * @param {string | MarkedMention} part
   * @returns {Child}
   */
  function written(part) {
    if (typeof part === "string") return part;
    const inside = part.parts.map(written);
    const style = styles.mentions.get(part.mention);
    if (!style) return inside;
    const entity = style.entity && h("sub", {}, style.entity);
    return h("mark", { "data-word": part.mention, style: { background: style.colour } }, inside, entity);
  }
  return h("p.passage", { "data-key": "passage", "data-scrolls": true }, parts.map(written));
}
