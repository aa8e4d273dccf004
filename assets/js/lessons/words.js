/** A step's words: what is told, asked and answered, and its challenge. */
/** @import { Glossary } from "../ui/glossary.js" */
/** @import { OpenedStep } from "../messages.js" */
/** @import { Child } from "../types.js" */
import { command, h } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { tr, translatable } from "../ui/language.js";
import { handsCounted, handsToCount } from "./hands.js";

/** @typedef {{text: string, right: boolean, slips: string[], words: OpenedStep["text"]}} Tried The last number checked. */

/**
 * @typedef {object} Moment
 * @property {boolean} revealed
 * @property {number | null} guess
 * @property {Tried | null} tried
 * @property {number[] | null} hands For each choice, while they are being counted.
 * @property {boolean} moved
 * @property {string} credit Where the step's example comes from.
 * @property {string | undefined} obstacle
 * @property {boolean} helped Whether the solution on the screen is the lesson's own.
 */

/** @param {number} index From 0. */
export const choiceLetter = (index) =>
  index < 26 ? String.fromCharCode("A".charCodeAt(0) + index) : String(index + 1);

/**
 * @param {OpenedStep["text"]} words
 * @param {Glossary} [glossary] To explain its terms.
 * @param {boolean} withLinks A button can hold none.
 * @returns {Child[]}
 */
export function written(words, glossary, withLinks = true) {
  return words.map((part) => {
    if (typeof part === "string") return glossary ? glossary.explain(part) : part;
    // Python has checked that this is mathematics and nothing else.
    if ("mathml" in part) return Object.assign(h("span.math"), { innerHTML: part.mathml });
    if (part.tag !== "a")
      return h(part.tag, { start: part.tag === "ol" && part.start }, written(part.parts, glossary, withLinks));
    const link = { href: part.href, title: part.href, target: "_blank", rel: "noopener noreferrer" };
    return withLinks ? h("a", link, written(part.parts)) : written(part.parts);
  });
}

/** @param {string[][]} rows The first is the header. */
function wordsTable(rows) {
  const row = (/** @type {string[]} */ cells, /** @type {number} */ index) =>
    h(
      "tr",
      {},
      cells.map((cell) => h(index ? "td" : "th", {}, cell)),
    );
  return rows.length > 0 && h(".table", {}, h("table", {}, rows.map(row)));
}

/** For the author, with nothing hidden and nothing to click. @param {OpenedStep} step */
export function previewWords({
  title,
  text,
  question,
  choices,
  answer,
  number_asked: number,
  why,
  table,
  tip,
  challenge,
}) {
  const paragraph = (/** @type {string} */ selector, /** @type {OpenedStep["text"]} */ words) =>
    words.length > 0 && h(selector, {}, written(words));
  const listed = choices.map((words, index) =>
    h(
      "p.choice",
      { class: index + 1 === answer && "right", "data-letter": choiceLetter(index) },
      index + 1 === answer && "✓ ",
      written(words),
    ),
  );
  return [
    h("h3", {}, title),
    paragraph("p.text", text),
    question.length > 0 && h("p.question", {}, h("b", {}, written(question))),
    listed.length > 0 && h(".choices-in-line", {}, listed),
    number && h("p.choice.right", {}, tr("Answer:"), " ", number),
    paragraph("p.why", why),
    wordsTable(table),
    paragraph("p.try", tip),
    challenge && h("p", {}, h("b", {}, tr("Challenge."), " "), written(challenge.text)),
  ];
}

/** @param {OpenedStep} step */
const onwardLabel = ({ next, number, lesson }) =>
  !next
    ? translatable("Finish")
    : number < lesson.steps.length
      ? translatable("Next step")
      : translatable("Next lesson");

/**
 * @param {OpenedStep} step
 * @param {Moment} moment
 * @param {object} page
 * @param {Glossary} [page.glossary]
 * @param {(guess: number | null) => void} page.reveal
 * @param {(index: number, raised: number) => void} page.count
 * @param {(text: string) => void} page.check
 * @param {() => void} page.workItOut
 * @param {() => void} page.showSolution
 * @param {() => void} page.onward
 */
export function stepWords(
  step,
  { revealed, guess, tried, hands, moved, obstacle, helped, credit },
  { glossary, reveal, count, check, workItOut, showSolution, onward },
) {
  const { challenge, table } = step;
  /**
   * @param {string} selector
   * @param {OpenedStep["text"]} words
   */
  const paragraph = (selector, words) =>
    words.length > 0 && h(selector, { tabindex: selector === "p.why" && -1 }, written(words, glossary));
  /**
   * @param {OpenedStep["text"]} words
   * @param {number} index
   */
  const choice = (words, index) => {
    const [number, text, lettered] = [index + 1, written(words), { "data-letter": choiceLetter(index) }];
    if (!revealed) {
      const attributes = { ...lettered, type: "button", "data-key": `choice ${number}`, onclick: () => reveal(number) };
      const guessing = h("button.choice", attributes, written(words, undefined, false));
      return hands ? handsToCount(guessing, index, hands, count) : guessing;
    }
    const counted = hands?.some(Boolean) && hands;
    const line = (/** @type {HTMLElement} */ told) => (counted ? handsCounted(told, index, counted) : told);
    if (number === step.answer) return line(h("p.choice.right", { ...lettered, tabindex: -1 }, "✓ ", text));
    if (number === guess)
      return [line(h("p.choice.wrong", lettered, "✕ ", text)), paragraph("p.reply", step.replies[index])];
    const wrong = step.choices.map((_, at) => (counted && at + 1 !== step.answer && counted[at]) || 0);
    const isCommonest = wrong[index] > 0 && wrong.indexOf(Math.max(...wrong)) === index;
    return counted && [line(h("p.choice", lettered, text)), isCommonest && paragraph("p.reply", step.replies[index])];
  };
  const asked = () =>
    revealed
      ? h("p.choice.right", { tabindex: -1 }, tried?.right ? "✓" : tr("Answer:"), " ", step.number_asked)
      : [
          numberForm(tried, check),
          tried && h("p.reply", { "data-slips": tried.slips.join(" ") }, written(tried.words, glossary)),
        ];
  const solved = helped ? tr("✓ Solved for you. Reset, and try it yourself.") : tr("✓ Solved");
  return [
    h("h3", {}, step.title),
    // These words describe the position that the step began with, and say so once it has changed.
    h(
      ".told",
      { class: moved && "moved" },
      moved &&
        [step.text, step.question, step.why].some((words) => words.length) &&
        h("p.since", {}, tr("This step's words are about the position before your changes.")),
      paragraph("p.text", step.text),
      paragraph("p.question", step.question),
      step.choices.map(choice),
      step.number_asked && asked(),
      revealed && paragraph("p.why", step.why),
      (!revealed || step.walk) &&
        h(
          ".ways",
          {},
          step.walk && command("Work it out", workItOut),
          !revealed && command("Reveal", () => reveal(null), { class: !step.number_asked && "primary" }),
        ),
      revealed && wordsTable(table),
    ),
    revealed && paragraph("p.try", step.tip),
    revealed &&
      challenge &&
      h(
        ".challenge",
        { "data-solved": String(obstacle === "") },
        h("p", {}, h("b", {}, tr("Challenge."), " "), written(challenge.text, glossary)),
        h(
          "p.outcome",
          {},
          h("b", {}, moved ? obstacle || solved : ""),
          challenge.solution && obstacle !== "" && command("Show a solution", showSolution),
        ),
      ),
    revealed && command(onwardLabel(step), onward, { class: "onward" }),
    h("p.credit", {}, [credit, step.source, step.lesson.credit].filter(Boolean).join(" ")),
  ];
}

/** @param {Tried | null} tried @param {(text: string) => void} check */
function numberForm(tried, check) {
  const box = h("input", {
    type: "text",
    value: tried?.text,
    "aria-label": tr("Your answer"),
    placeholder: tr("A fraction or a decimal"),
    "data-answer": "number",
    "data-key": "number",
    maxlength: 200,
    autocomplete: "off",
    spellcheck: "false",
    required: true,
  });
  return form("number", () => check(box.value), box, h("button.primary", { "data-key": "Check" }, tr("Check")));
}
