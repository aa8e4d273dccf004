/** The part of a step's form that asks something: choices or a number, and the replies to wrong answers. */
/** @import { Fields } from "./drafts.js" */
/** @import { Binding, Form } from "./fields.js" */
import { askForText } from "../../ui/dialog.js";
import { command, h, segments } from "../../ui/dom.js";
import { tr } from "../../ui/language.js";
import { choiceLetter } from "../words.js";
import { withFields } from "./drafts.js";
import { actionMenu, faultOf, field, labelled, listOf, menu, removeButton, tableOf } from "./fields.js";

const NO_ANSWER = { choices: undefined, answer: undefined, number: undefined, replies: undefined };

/** @param {Fields} fields */
const kindOf = (fields) => ("choices" in fields ? "choices" : "number" in fields ? "number" : "open");

/** @param {unknown} number Whether it is the name of one of the example's numbers. */
const isName = (number) => /^[a-z]/i.test(String(number));

/** What `questionFields` depends on, besides the words in its boxes. @param {Form} form */
export const questionFacts = ({ fields, menus }) => [
  [kindOf(fields), listOf(fields.choices).length, fields.answer, "claims" in fields],
  [isName(fields.number) && fields.number, "number" in fields && Object.keys(tableOf(fields.replies))],
  menus,
];

/** @param {Form} form */
export function questionFields(form) {
  const { fields, menus } = form;
  const kind = kindOf(fields);
  const kinds = [
    { label: tr("Choices"), value: "choices" },
    { label: tr("A number"), value: "number" },
    { label: tr("Just reveal"), value: "open" },
  ];
  /** @type {Record<string, Fields>} */
  const starts = { choices: { choices: ["", ""] }, number: { number: menus.numbers[0]?.value ?? "" }, open: {} };
  const offers = menus.questions.map(({ label }, at) => ({ label, value: String(at) }));
  /** @param {string} at Picking the same question again mends its answer, and keeps what was written for it. */
  function take(at) {
    const offered = menus.questions[Number(at)].fields;
    form.set((now) => {
      const isAgain = now.question === offered.question && kindOf(now) === kindOf(offered);
      const written = isAgain && { why: now.why ?? offered.why, ...withReply(now, offered.answer, undefined) };
      return { ...NO_ANSWER, walk: undefined, claims: undefined, ...offered, ...written };
    });
  }
  return [
    offers.length > 0 && actionMenu("offer", tr("Pick a question that fits this example…"), offers, take),
    form.text(field("question"), tr("Question")),
    segments(tr("Kind of answer"), kinds, kind, (to) => to === kind || form.set({ ...NO_ANSWER, ...starts[to] })),
    kind === "choices" && choiceFields(form),
    kind === "number" && numberFields(form),
    kind !== "open" && faultOf("replies"),
    "claims" in fields &&
      h(
        ".claims",
        {},
        faultOf("claims"),
        command("I have checked the answer", () => form.set({ claims: undefined })),
      ),
    form.text(field("why"), tr("Explanation, after the reveal"), { rows: 2 }),
  ];
}

/** @param {Fields} replies */
const unlessEmpty = (replies) => (Object.keys(replies).length ? replies : undefined);

/** @param {Fields} fields @param {string | number} answer @param {string | undefined} words */
const withReply = (fields, answer, words) => ({
  replies: unlessEmpty(withFields(tableOf(fields.replies), { [answer]: words })),
});

/** @param {Fields} fields @param {number} number From 1. */
function withoutChoice(fields, number) {
  const renumbered = (/** @type {number} */ old) => (old > number ? old - 1 : old);
  const replies = Object.entries(tableOf(fields.replies)).filter(([old]) => Number(old) !== number);
  return {
    choices: listOf(fields.choices).toSpliced(number - 1, 1),
    answer: fields.answer === number ? undefined : renumbered(fields.answer),
    replies: unlessEmpty(Object.fromEntries(replies.map(([old, words]) => [renumbered(Number(old)), words]))),
  };
}

/** @param {Form} form */
function choiceFields(form) {
  const { answer, choices } = form.fields;
  const rows = listOf(choices).map((_, at) => {
    const [number, letter] = [at + 1, choiceLetter(at)];
    /** @type {Binding} */
    const words = {
      name: `choice ${number}`,
      read: (fields) => listOf(fields.choices)[at],
      write: (text, fields) => ({ choices: listOf(fields.choices).toSpliced(at, 1, text) }),
    };
    /** @type {Binding} */
    const reply = {
      name: `reply ${number}`,
      read: (fields) => tableOf(fields.replies)[number],
      write: (text, fields) => withReply(fields, number, text || undefined),
    };
    const isRight = h("input", {
      type: "radio",
      name: "answer",
      checked: number === answer,
      "aria-label": tr("{letter} is the right choice", { letter }),
      "data-key": `right ${number}`,
      onchange: () =>
        form.set((fields) => ({ answer: number, claims: undefined, ...withReply(fields, number, undefined) })),
    });
    const remove = () => form.set((fields) => withoutChoice(fields, number));
    const box = form.box(words, tr("Choice {letter}", { letter }));
    // Tab and a space, typed on the way to the next choice, would press the button. A keyboard has Backspace instead.
    box.addEventListener(
      "keydown",
      ({ key, repeat }) => key === "Backspace" && !repeat && !box.value && setTimeout(remove),
    );
    return h(
      ".choice-fields",
      {},
      h("label", {}, isRight, letter),
      box,
      Object.assign(removeButton(`remove choice ${number}`, remove), { tabIndex: -1 }),
      answer &&
        number !== answer &&
        form.box(reply, tr("Reply to {letter}", { letter }), {
          placeholder: tr("A reply to this choice, if you like"),
        }),
    );
  });
  const add = () => form.set((fields) => ({ choices: [...listOf(fields.choices), ""] }));
  return [rows, faultOf("choices"), faultOf("answer"), command("Add a choice", add)];
}

/** @param {Form} form */
function numberFields(form) {
  const { fields, menus } = form;
  const options = [...menus.numbers, { value: "", label: tr("A number that I type") }];
  /** @type {Binding} */
  const typed = { name: "fixed number", read: ({ number }) => number, write: (number) => ({ number }) };
  const replies = Object.keys(tableOf(fields.replies)).map((answer) => {
    const label = tr("If they answer {answer}", { answer });
    /** @type {Binding} */
    const reply = {
      name: `reply to ${answer}`,
      read: (now) => tableOf(now.replies)[answer],
      write: (text, now) => withReply(now, answer, text),
    };
    const remove = () => form.set((now) => withReply(now, answer, undefined));
    return h(".removable", {}, labelled(label, form.box(reply, label)), removeButton(`remove reply ${answer}`, remove));
  });
  const addReply = () =>
    askForText(form.root, {
      title: tr("Reply to a wrong answer"),
      help: tr("The common slips already have replies. Yours comes first."),
      fields: { answer: { label: tr("Wrong answer") }, words: { label: tr("Your reply"), rows: 2 } },
      action: tr("Add"),
      submit: async ({ answer, words }) => form.set((now) => withReply(now, answer.trim(), words)),
    });
  const name = isName(fields.number) ? fields.number : "";
  return [
    menus.numbers.length > 0 &&
      labelled(
        tr("Right answer"),
        menu("number", tr("Right answer"), options, name, (number) => form.set({ number })),
      ),
    !(name && menus.numbers.length) &&
      form.box(typed, tr("The number"), { placeholder: tr("A fraction or a decimal") }),
    faultOf("number"),
    replies,
    command("Reply to a wrong answer…", addReply),
  ];
}
