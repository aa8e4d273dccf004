/** The text, with each mention marked in its gold entity's colour. */
import { h } from "../dom.js";

export function passage({ text, mentions, spans }, colourOf, numberOf) {
  // Spans count code points, as Python does.
  const characters = [...text];
  const marks = mentions
    .flatMap((name, index) => (spans[index] ? [{ name, start: spans[index][0], end: spans[index][1] }] : []))
    .sort((one, other) => one.start - other.start || other.end - one.end);

  /** Nested mentions nest. One that crosses its outer mention's end is cut there. */
  function stretch(from, to) {
    const nodes = [];
    while (marks.length && marks[0].start < to) {
      const { name, start, end } = marks.shift();
      nodes.push(characters.slice(from, start).join(""));
      from = Math.min(end, to);
      const entity = numberOf.has(name) && h("sub", {}, `G${numberOf.get(name)}`);
      nodes.push(h("mark", { "data-word": name, style: { background: colourOf(name) } }, stretch(start, from), entity));
    }
    return [nodes, characters.slice(from, to).join("")];
  }

  return h("p.passage", {}, stretch(0, characters.length));
}
