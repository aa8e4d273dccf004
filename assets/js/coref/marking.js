/** Making mentions by clicking or selecting words of the text. While this is on, the words cannot be dragged. */
/** @import { Lab } from "../lab/lab.js" */
/** @import { CorefTypes } from "../types.js" */
import { same } from "../state/same.js";
import { all, closest, command, h, scopeOf, segments } from "../ui/dom.js";
import { language, tr, translatable } from "../ui/language.js";
import { remove } from "./moves.js";
import { toWholeWords } from "./whole-words.js";

/** @typedef {"words" | "zero" | null} Mode */

/** @type {Array<{label: string, value: Mode}>} */
const MODES = [
  { label: translatable("Words"), value: "words" },
  { label: translatable("Zero pronoun"), value: "zero" },
];
const HINTS = {
  words: translatable("Click a word, or select several, to make each mention."),
  zero: translatable("Click where the unwritten mention belongs."),
};

/** @type {WeakMap<Lab<CorefTypes>, {text: string, mode: Mode}>} */
const modes = new WeakMap();

/**
 * A text with no mentions has nothing to drag, and another text starts afresh.
 * @param {Lab<CorefTypes>} lab
 */
export function markingMode(lab) {
  const { text, mentions } = lab.store.state;
  const kept = modes.get(lab);
  const mode = (kept?.text === text ? kept.mode : null) ?? (text && !mentions.length ? "words" : null);
  modes.set(lab, { text, mode });
  return mode;
}

/** @param {Lab<CorefTypes>} lab */
export function markingTools(lab) {
  const mode = markingMode(lab);
  const choose = (/** @type {Mode} */ mode) => (modes.set(lab, { text: lab.store.state.text, mode }), lab.draw());
  if (!mode) return command("Mark words", () => choose("words"), { class: "mark-words" });
  const options = MODES.map(({ label, value }) => ({
    label: tr(label),
    value,
    meaning: lab.glossary.entry(value ?? ""),
  }));
  const mark = () => markSelection(lab) || lab.store.tell(tr("Select some words of the text first."));
  return h(
    ".marking",
    {},
    h("b", { class: mode === "words" && "by-mouse" }, tr(HINTS[mode])),
    mode === "words" &&
      h("b.by-touch", {}, tr("Tap a word. For several, hold to select them, then tap Make a mention.")),
    // A finger selects in several steps, so it must say when it has finished.
    mode === "words" &&
      command("Make a mention", mark, { class: "by-touch", onpointerdown: (event) => event.preventDefault() }),
    segments(tr("What to mark"), options, mode, choose),
    command("Done", () => choose(null), {
      class: "primary",
      "data-key": "Mark words",
      disabled: !lab.store.state.mentions.length,
    }),
  );
}

/**
 * A tap makes these mouse events too, and a finger that scrolls or selects does not.
 * @param {Lab<CorefTypes>} lab
 * @param {MouseEvent} press
 */
export function markOnRelease(lab, press) {
  const [mode, text] = [markingMode(lab), closest(press.target, ".passage")];
  if (!mode || !text || press.button) return;
  // The first click of a double click has marked the word already.
  if (press.detail > 1) return press.preventDefault();
  /** @param {MouseEvent} release */
  function finish(release) {
    if (mode === "words" && markSelection(lab, release.altKey)) return;
    const caret = text && caretAt(text, release);
    if (!caret) return;
    if (mode === "words") return toggleWord(lab, text, caret, release);
    const at = charactersBefore(text, ...caret);
    modes.set(lab, { text: lab.store.state.text, mode: "words" });
    lab.store.attempt({ kind: "mark", start: at, end: at });
  }
  document.addEventListener("mouseup", finish, { once: true });
}

/**
 * @param {HTMLElement} text @param {MouseEvent} point
 * @returns {[node: Node, offset: number] | null}
 */
function caretAt(text, { clientX, clientY }) {
  const caret = document.caretPositionFromPoint?.(clientX, clientY, { shadowRoots: shadowsAround(text) });
  const older = caret ? null : document.caretRangeFromPoint(clientX, clientY);
  const [node, offset] = caret ? [caret.offsetNode, caret.offset] : [older?.startContainer, older?.startOffset];
  return node && text.contains(node) ? [node, offset ?? 0] : null;
}

/**
 * Makes the word that was clicked a mention, or takes that back.
 * @param {Lab<CorefTypes>} lab @param {HTMLElement} text @param {[Node, number]} caret @param {MouseEvent} click
 */
function toggleWord({ store }, text, [node, offset], { clientX }) {
  // The caret is between two letters. With no spaces, as in Japanese, they may be of different words.
  const clicked = [offset - 1, offset].find((at) => {
    if (!(node instanceof Text) || at < 0 || at >= node.length) return false;
    const letter = new Range();
    letter.setStart(node, at);
    letter.setEnd(node, at + 1);
    const { left, right } = letter.getBoundingClientRect();
    return left <= clientX && clientX <= right;
  });
  if (clicked === undefined) return;
  const words = new Intl.Segmenter(language(), { granularity: "word" }).segment(store.state.text);
  const word = words.containing(textBefore(text, node, clicked).length);
  if (!word?.isWordLike) return;
  const start = [...store.state.text.slice(0, word.index)].length;
  const end = start + [...word.segment].length;
  const name = store.state.mentions[store.state.spans.findIndex((span) => same(span, [start, end]))];
  if (name) store.edit((state) => remove(state, name));
  else store.attempt({ kind: "mark", start, end });
}

/**
 * @param {Lab<CorefTypes>} lab
 * @param {boolean} exactly Whether a part of a word is meant.
 * @returns {boolean} Whether any words were selected.
 */
function markSelection({ editor, store }, exactly = false) {
  const selection = getSelection();
  const [composed] = selection?.getComposedRanges?.({ shadowRoots: shadowsAround(editor) }) ?? [];
  const range = composed ?? (selection?.rangeCount ? selection.getRangeAt(0) : null);
  const [text] = all(editor, ".passage");
  if (!range || ![range.startContainer, range.endContainer].some((node) => text.contains(node))) return false;
  const start = charactersBefore(text, range.startContainer, range.startOffset);
  const end = charactersBefore(text, range.endContainer, range.endOffset);
  if (![...store.state.text].slice(start, end).join("").trim()) return false;
  selection?.removeAllRanges();
  store.attempt({ kind: "mark", ...(exactly ? { start, end } : toWholeWords(store.state.text, start, end)) });
  return true;
}

/** A selection and a caret are hidden inside a shadow root, unless it is named. @param {Node} node */
const shadowsAround = (node) => [scopeOf(node)].filter((scope) => scope instanceof ShadowRoot);

/**
 * A point outside the text counts as its nearer end.
 * @param {HTMLElement} text @param {Node} node @param {number} offset
 */
function textBefore(text, node, offset) {
  const range = new Range();
  range.selectNodeContents(text);
  const side = range.comparePoint(node, offset);
  if (side === 0) range.setEnd(node, offset);
  return side < 0 ? "" : range.toString();
}

/** In code points, as Python counts. @param {HTMLElement} text @param {Node} node @param {number} offset */
const charactersBefore = (text, node, offset) => [...textBefore(text, node, offset)].length;
