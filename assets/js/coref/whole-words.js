/** A selection by hand seldom stops at a word's very edge. */

/** In other scripts a mention is often a part of what stands between two spaces. */
const WORD = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}][\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{M}]*/gu;

/**
 * A word that is cut by an end of the selection is taken if half of it is selected, or if nothing else is.
 * @param {string} text @param {number} start @param {number} end In code points.
 */
export function toWholeWords(text, start, end) {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => {
    const from = [...text.slice(0, index)].length;
    return { from, to: from + [...word].length };
  });
  const [first, last] = [start, end].map((at) => words.find(({ from, to }) => from < at && at < to));
  const widened = { start: first?.from ?? start, end: last?.to ?? end };
  const rounded = {
    start: first && start - first.from > first.to - start ? first.to : widened.start,
    end: last && end - last.from < last.to - end ? last.from : widened.end,
  };
  return [...text].slice(rounded.start, rounded.end).join("").trim() ? rounded : widened;
}
