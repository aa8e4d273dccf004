/** Edits that are typed. Python reads the text, and says what is wrong with it. */
/** @import { Lab } from "../lab/lab.js" */
/** @import { CorefTypes } from "../types.js" */
import { askForText } from "../ui/dialog.js";
import { tr } from "../ui/language.js";

/** @param {Lab<CorefTypes>} lab */
export function typePartitions({ root, store }) {
  const { gold, system } = store.view.editor.typed;
  askForText(root, {
    title: tr("Type or paste the clusters"),
    help: tr(
      'Write  a b c | d e  or  {a,b,c} {d,e}. Put quotes around a name with spaces or marks: "the cat". Or mark a text in both boxes: [Ann|1] lost [[her|1] key|2].',
    ),
    fields: {
      gold: { label: tr("Gold"), value: gold, rows: 3 },
      system: { label: tr("System"), value: system, rows: 3 },
    },
    action: tr("Put on the board"),
    submit: (typed) => store.request({ kind: "type", ...typed }),
  });
}

/** @param {Lab<CorefTypes>} lab */
export function pasteText({ root, store, editor }) {
  const isOwn = store.state.text && !store.state.example;
  askForText(root, {
    title: tr("Your own sentence"),
    help: tr(
      "Paste a sentence or a paragraph, in any language. Next you select its mentions. Or mark them now, with a number for each entity: [Ann|1] lost [[her|1] key|2].",
    ),
    fields: { text: { label: tr("Text"), rows: 4, value: isOwn ? store.view.editor.typed.gold : "" } },
    action: tr("Put on the board"),
    async submit({ text }) {
      await store.request({ kind: "paste", text });
      // On a phone the button is far below the text. The dialog first closes, and hands the focus back to it.
      requestAnimationFrame(() =>
        setTimeout(() => editor.getBoundingClientRect().top < 0 && editor.scrollIntoView({ block: "center" })),
      );
    },
  });
}

/** @param {Lab<CorefTypes>} lab */
export function addMention({ root, store }) {
  const free = [..."abcdefghijklmnopqrstuvwxyz"].find((letter) => !store.state.mentions.includes(letter));
  askForText(root, {
    title: tr("Add a mention"),
    help: tr("It starts in both “not in” trays. Drag it from there into gold, the system, or both."),
    fields: { name: { label: tr("Name"), value: free ?? "" } },
    action: tr("Add"),
    submit: ({ name }) => store.request({ kind: "add", name }),
  });
}

/**
 * @param {Lab<CorefTypes>} lab
 * @param {string} old
 */
export function renameMention({ root, store }, old) {
  askForText(root, {
    title: tr("Rename the mention"),
    fields: { name: { label: tr("Name"), value: old } },
    action: tr("Rename"),
    submit: ({ name }) => store.request({ kind: "rename", old, name }),
  });
}
