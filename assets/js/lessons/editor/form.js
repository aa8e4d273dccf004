/** The form for the top of a lesson, or for one of its steps. */
/** @import { Fault } from "../../messages.js" */
/** @import { Form } from "./fields.js" */
import { command, h } from "../../ui/dom.js";
import { tr } from "../../ui/language.js";
import { refresh } from "../../ui/refresh.js";
import { challengeFacts, challengeFields, withChallenge } from "./challenge.js";
import { TOP } from "./drafts.js";
import { actionMenu, faultOf, field, labelled, listOf, menu } from "./fields.js";
import { questionFacts, questionFields } from "./question.js";

/** The boxes whose words can hold a score. */
const TAKES_SCORES = /^(text|question|why|notes|choice|reply|challenge)/;

export class PartForm {
  #strays = h(".strays");
  #inserting = h(".inserting");
  #scores = h("section");
  #question = h("section");
  #challenge = h("section");
  #record;

  /** @param {Form} form @param {() => void} record */
  constructor(form, record) {
    this.form = form;
    this.#record = record;
    this.element = h(".fields", {}, this.#strays, form.key === TOP ? this.#ofLesson() : this.#ofStep());
  }

  #ofLesson() {
    const { form } = this;
    return [
      form.text(field("title"), tr("The lesson's title")),
      form.text(field("summary"), tr("Summary, for the list of lessons"), { rows: 2, placeholder: tr("If you like") }),
      form.text(field("credit"), tr("Credit, at the foot of each step"), { placeholder: tr("If you like") }),
    ];
  }

  #ofStep() {
    const { form } = this;
    return [
      this.#inserting,
      form.text(field("title"), tr("Title")),
      form.text(field("text"), tr("Text"), { rows: 2 }),
      h("small", {}, tr("Write **bold**, *italics*, $x^2$, [a link](https://…), or begin lines with - for a list.")),
      this.#question,
      this.#challenge,
      h("section", {}, form.text(field("notes"), tr("Notes for the speaker"), { rows: 2 })),
      this.#scores,
    ];
  }

  /** @param {Fault[]} faults Of this part. */
  draw(faults) {
    const { form } = this;
    const { numbers, scores, walks } = form.menus;
    if (form.key !== TOP) {
      const insert = (/** @type {string} */ name) => this.#insert(`{${name}}`);
      refresh(
        this.#inserting,
        numbers,
        () => numbers.length > 0 && actionMenu("insert", tr("Put a live score in the text…"), numbers, insert),
      );
      refresh(this.#scores, [scores, walks, form.fields.scores, form.fields.walk], () => [
        this.#scoreBoxes(),
        this.#walkMenu(),
      ]);
      refresh(this.#question, questionFacts(form), () => questionFields(form));
      const record = () => (this.#record(), setTimeout(() => this.#challenge.scrollIntoView({ block: "nearest" })));
      refresh(this.#challenge, challengeFacts(form), () => challengeFields(form, record));
    }
    refresh(this.#strays, form.show(this.element, faults), (strays) => strays.map((fault) => this.#stray(fault)));
  }

  /** @param {string} text It goes where the caret last was, or else after the step's words. */
  #insert(text) {
    const name = this.form.lastBox?.dataset.field ?? "";
    const boxes = [...this.element.querySelectorAll("textarea")];
    const box = boxes.find((each) => each.dataset.field === (TAKES_SCORES.test(name) ? name : "text"));
    if (!box) return;
    const [start, end] =
      box === this.form.lastBox ? [box.selectionStart, box.selectionEnd] : [box.value.length, box.value.length];
    box.setRangeText(text, start, end, "end");
    box.focus();
    box.dispatchEvent(new Event("input"));
  }

  #scoreBoxes() {
    const { form } = this;
    const every = form.menus.scores.map(({ value }) => value);
    const shown = listOf(form.fields.scores).length ? listOf(form.fields.scores) : every;
    const boxes = form.menus.scores.map(({ value, label }) => {
      const isOn = shown.includes(value);
      const onchange = () =>
        form.set({ scores: every.filter((each) => (each === value ? !isOn : shown.includes(each))) });
      const attributes = { checked: isOn, disabled: isOn && shown.length === 1, "data-key": `show ${value}`, onchange };
      return h("label", {}, h("input", { type: "checkbox", ...attributes }), label);
    });
    return boxes.length > 1 && [h("span", {}, tr("Scores to show")), h(".ways", {}, boxes)];
  }

  #walkMenu() {
    const { form } = this;
    const label = tr("Steps to offer under Work it out");
    const walks = [{ value: "", label: tr("None") }, ...form.menus.walks];
    const choose = (/** @type {string} */ walk) => form.set({ walk: walk || undefined });
    return (
      walks.length > 1 && [
        labelled(label, menu("walk", label, walks, String(form.fields.walk ?? ""), choose)),
        faultOf("walk"),
      ]
    );
  }

  /** A fault in a field that only a file can have. @param {Fault} fault */
  #stray({ field: name, message }) {
    const inChallenge = name.match(/^challenge\.(.*)/)?.[1];
    const remove = () =>
      this.form.set((fields) =>
        inChallenge ? withChallenge(fields, { [inChallenge]: undefined }) : { [name]: undefined },
      );
    const isThere = inChallenge || name in this.form.fields;
    return h(
      ".ws-alert.error",
      { "data-stray": name },
      h("p", {}, h("b", {}, name), " ", message),
      isThere && command("Remove this field", remove),
    );
  }
}
