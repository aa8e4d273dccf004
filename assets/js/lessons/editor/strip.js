/** The row of a draft's steps, and the ways to add, move, copy and delete one. */
/** @import { Fields, Part } from "./drafts.js" */
/** @import { Editor } from "./page.js" */
import { button, command, h } from "../../ui/dom.js";
import { tr } from "../../ui/language.js";
import { exampleOf, TOP, withFields } from "./drafts.js";
import { actionMenu } from "./fields.js";

/** @param {Editor} editor @param {number[]} faulty The places of the parts that have a fault. */
export function stepStrip(editor, faulty) {
  const tabs = editor.draft.parts.map(({ key, fields }, at) =>
    h(
      "button",
      {
        type: "button",
        class: faulty.includes(at) && "faulty",
        "data-key": `part ${at}`,
        "aria-pressed": String(key === editor.key),
        onclick: () => editor.select(key),
      },
      faulty.includes(at) && h("span", { role: "img", "aria-label": tr("Has a fault") }, "⚠ "),
      key === TOP ? tr("Lesson") : `${at}. ${fields.title ?? ""}`,
    ),
  );
  const ways = waysToAdd(editor);
  const options = ways.map(({ label }, at) => ({ label, value: String(at) }));
  return [tabs, actionMenu("add", tr("Add a step…"), options, (at) => ways[Number(at)].add())];
}

/** @param {Editor} editor */
function waysToAdd(editor) {
  const fieldsNow = () => editor.draft.parts.find(({ key }) => key === editor.key)?.fields ?? {};
  const blank = (/** @type {Fields} */ example) => editor.insert({ fields: { title: tr("Untitled"), ...example } });
  const again = { label: tr("With this step's example"), add: () => blank(exampleOf(fieldsNow())) };
  return [
    ...(Object.keys(exampleOf(fieldsNow())).length ? [again] : []),
    { label: tr("With a coreference example"), add: () => editor.addStep("./coref?more=yes") },
    { label: tr("With an ordinal example"), add: () => editor.addStep("./ordinal?more=yes") },
    { label: tr("Words alone"), add: () => blank({}) },
  ];
}

/** What stands in place of a preview, beside the lesson's own fields. @param {Editor} editor */
export const welcome = (editor) =>
  h(
    ".welcome",
    {},
    h("h2", {}, tr("Add a step")),
    h(
      ".ways",
      {},
      waysToAdd(editor).map(({ label, add }) => button(label, add)),
    ),
    h(
      "p",
      {},
      tr(
        "You can then put in your own sentence or classes. Or click “Add to my lesson” under a lab that you have changed, or above any lesson's step. Your lesson is kept in this browser as you type.",
      ),
    ),
  );

/** @param {Editor} editor */
export function stepButtons(editor) {
  const { draft, key } = editor;
  const placeIn = (/** @type {Part[]} */ parts) => parts.findIndex((part) => part.key === key);
  const at = placeIn(draft.parts);
  /** @param {number} by */
  const move = (by) =>
    draft.change((parts) => {
      const from = placeIn(parts);
      return from + by < 1 ? parts : parts.toSpliced(from, 1).toSpliced(from + by, 0, parts[from]);
    });
  function copy() {
    const part = draft.parts[placeIn(draft.parts)];
    editor.insert({ ...part, fields: withFields(part.fields, { id: undefined }) });
  }
  return [
    h("h2.spacer", {}, tr("Step {number}", { number: at })),
    button("←", () => move(-1), {
      "aria-label": tr("Move earlier"),
      title: tr("Move earlier"),
      disabled: at === 1,
      "data-repeats": true,
    }),
    button("→", () => move(1), {
      "aria-label": tr("Move later"),
      title: tr("Move later"),
      disabled: at === draft.parts.length - 1,
      "data-repeats": true,
    }),
    command("Copy", copy),
    command("Delete", () => draft.change((parts) => parts.filter((part) => part.key !== key))),
  ];
}
