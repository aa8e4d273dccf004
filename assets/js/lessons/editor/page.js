/** The lesson editor: a form beside a live preview. The browser keeps the draft, and Python checks it. */
/** @import * as Messages from "../../messages.js" */
/** @import { Page } from "../page.js" */
import { inTurn } from "../../state/in-turn.js";
import { same } from "../../state/same.js";
import { openDialog } from "../../ui/dialog.js";
import { closest, command, fill, h } from "../../ui/dom.js";
import { onKey, undoByKey } from "../../ui/keys.js";
import { tr } from "../../ui/language.js";
import { refresh } from "../../ui/refresh.js";
import { editorBar } from "./bar.js";
import { asPart, Drafts, OpenDraft, TOP } from "./drafts.js";
import { Form } from "./fields.js";
import { PartForm } from "./form.js";
import { Preview } from "./preview.js";
import { shareLesson } from "./sharing.js";
import { stepButtons, stepStrip, welcome } from "./strip.js";

/** @typedef {(edit: Messages.CheckDraft | Messages.AskLab | Messages.RecordState | Messages.MakeStep | Messages.OpenFile | Messages.SaveDraft) => Promise<any>} Ask */

const LESSON_FORMAT = 3;

const blankTop = () => ({ fields: { format: LESSON_FORMAT, title: tr("My lesson") } });

export class Editor {
  key = "";
  /** @type {{form: PartForm, preview: Preview} | null} */
  #shown = null;
  /**
   * With the keys that the parts had when they were checked.
   * @type {Array<Messages.Fault & {key: string}>}
   */
  #faults = [];
  /** @type {unknown} */
  #checked = null;
  /** @type {Promise<void> | null} */
  #checking = null;
  #pending = 0;
  /** How often another tab has changed any draft, and so perhaps the list of them. */
  #draftsChanged = 0;
  #notice = "";
  #lifetime = new AbortController();
  #bar = h(".toolbar");
  #notices = h(".stack");
  #strip = h("nav.parts-of-lesson", { "aria-label": tr("Steps") });
  #buttons = h(".toolbar");
  #columns = h(".columns-of-editor");
  #inTurn;
  #host;

  /**
   * @param {Page} page
   * @param {string} id Of a draft, or "new". With any other, it is the one that was opened last.
   * @param {number} step
   * @param {boolean} push Whether Back should return to the address before.
   */
  constructor(page, id, step, push) {
    const signal = AbortSignal.any([page.host.signal, this.#lifetime.signal]);
    this.page = page;
    this.#host = { ...page.host, signal };
    this.#inTurn = inTurn(page.host.ask, signal);
    this.drafts = new Drafts(page.host.lasting);
    const known = id === "new" ? undefined : (this.drafts.ids.find((each) => each === id) ?? this.drafts.last);
    this.draft = this.#open(known ?? this.#newDraft());
    fill(page.stage, h(".lesson-editor", {}, this.#bar, this.#notices, this.#strip, this.#columns));
    page.host.address.write(`edit=${this.draft.id}`, push);
    this.select(this.draft.parts[step]?.key ?? TOP);
    if (!known) this.#offerTitle();
    page.host.lasting.watch?.(() => (this.#draftsChanged++, this.#changed()), signal);
    // The preview's lab has an undo of its own.
    onKey(page.root, this.#host, (event) => closest(event.target, ".preview-lab") || undoByKey(event, this.draft));
  }

  close() {
    this.#lifetime.abort();
  }

  /** @param {string} key */
  select(key) {
    this.#shown?.preview.close();
    this.key = key;
    const fields = new Form(this.draft, key, this.page.root);
    const preview = new Preview(
      fields,
      this.#host,
      (edit) => this.#ask(edit),
      () => this.#markReady(),
    );
    const form = new PartForm(fields, () => preview.record("solution"));
    this.#shown = { form, preview };
    fill(this.#columns, h(".form", {}, this.#buttons, form.element), key === TOP ? welcome(this) : preview.element);
    this.#checked = null;
    this.#changed();
  }

  /** After the part that is selected. @param {Messages.Written} written */
  insert(written, atEnd = false) {
    const part = asPart(written);
    this.draft.change((parts) => parts.toSpliced(atEnd || this.key === TOP ? parts.length : this.#place + 1, 0, part));
    this.select(part.key);
    this.#offerTitle();
  }

  /** What is typed next replaces it. */
  #offerTitle() {
    const title = this.#columns.querySelector("textarea");
    title?.focus();
    title?.select();
  }

  /** @param {string} address Of a lab, or of a lesson's step. @param {Messages.LessonFile | null} file */
  async addStep(address, file = null, atEnd = false) {
    const { step } = await this.#request({ kind: "step", address, file });
    if (step) this.insert({ fields: step }, atEnd);
  }

  /** It becomes a draft of its own, and replaces only one that has nothing in it. @param {Messages.LessonFile} file */
  async openFile(file, step = 1) {
    const { draft } = await this.#request({ kind: "open", file });
    if (!draft) return;
    if (this.#isBlank(this.draft.id)) this.drafts.store(this.draft.id, []);
    this.page.go(`edit=${this.drafts.add(draft.top, draft.steps)}&step=${step}`);
  }

  /** @param {boolean} mustBeSound @returns {Promise<Messages.Saved | null>} */
  async saved(mustBeSound) {
    await this.#checking;
    const [fault] = this.#faults;
    if (mustBeSound && (fault || this.draft.parts.length < 2)) {
      if (fault && fault.key !== this.key) this.select(fault.key);
      await this.#checking;
      this.#columns.querySelector(".fault:not(:empty), [data-stray]")?.scrollIntoView({ block: "center" });
      this.#tell(fault ? tr("First mend the faults that are marked ⚠.") : tr("First add a step."));
      return null;
    }
    const reply = await this.#request({ kind: "save", draft: this.draft.message });
    return "refusal" in reply ? null : reply;
  }

  async share() {
    const saved = await this.saved(true);
    if (saved) shareLesson(this.page, this.draft.message, saved, this.#inTurn);
  }

  get #place() {
    return this.draft.parts.findIndex(({ key }) => key === this.key);
  }

  /** @param {string} id */
  #isBlank(id) {
    return same(this.drafts.partsOf(id), [{ ...blankTop(), key: TOP }]);
  }

  #newDraft() {
    return this.drafts.ids.find((id) => this.#isBlank(id)) ?? this.drafts.add(blankTop());
  }

  /** @param {string} id */
  #open(id) {
    this.drafts.last = id;
    return new OpenDraft(this.drafts, id, this.page.host.memory, (key) => {
      this.#notice = "";
      if (key && key !== this.key) this.select(key);
      else this.#changed();
    });
  }

  /** @type {Ask} */
  #ask(edit) {
    return this.#inTurn({ place: { query: "" }, edit });
  }

  /** For something that the author has asked for, and must be told of if it fails. @type {Ask} */
  async #request(edit) {
    this.#pending++;
    this.#markReady();
    const reply = await this.#ask(edit);
    this.#pending--;
    this.#tell(reply.refusal ?? "");
    return reply;
  }

  /** @param {string} notice */
  #tell(notice) {
    this.#notice = notice;
    this.#draw();
  }

  /** The place of the last part that was selected, for when it is deleted. */
  #lastPlace = 0;

  #changed() {
    const { parts } = this.draft;
    // Another tab may have deleted the lesson.
    if (!parts.length) return void this.page.go("edit=last");
    if (this.#place < 0) return this.select(parts[Math.min(this.#lastPlace, parts.length - 1)].key);
    this.#lastPlace = this.#place;
    this.#host.address.write(`edit=${this.draft.id}${this.#place ? `&step=${this.#place}` : ""}`);
    this.#checking ??= this.#checkUntilCurrent();
    this.#draw();
  }

  async #checkUntilCurrent() {
    const wanted = () => ({ draft: this.draft.message, at: this.#place - 1 });
    // Several changes in one turn of the event loop are checked once.
    await null;
    for (let asked = wanted(); asked.draft.top && !same(asked, this.#checked); asked = wanted()) {
      const [keys, shown] = [this.draft.parts.map(({ key }) => key), this.#shown];
      /** @type {Messages.Checked | Messages.Refusal} */
      const reply = await this.#ask({ kind: "check", ...asked });
      this.#checked = shown === this.#shown ? asked : null;
      if ("refusal" in reply) this.#notice = reply.refusal;
      else {
        this.#faults = reply.faults.map((fault) => ({ ...fault, key: keys[fault.step + 1] }));
        if (shown && shown === this.#shown) {
          shown.form.form.menus = reply.menus;
          shown.preview.show(reply, same(asked, wanted()));
        }
      }
      this.#draw();
    }
    this.#checking = null;
    this.#markReady();
  }

  #draw() {
    const { draft, key } = this;
    const { parts } = draft;
    const faulty = this.#faults.map((fault) => parts.findIndex((part) => part.key === fault.key));
    const unkept = !draft.isKept && tr("This browser cannot keep your lesson, so save it as a file before you leave.");
    refresh(this.#bar, [this.#draftsChanged, parts[0]?.fields.title, draft.canUndo, draft.canRedo], () =>
      editorBar(this),
    );
    refresh(this.#notices, [this.#notice, unkept], (texts) =>
      texts.map((text) => text && h(".ws-alert.error", { role: "alert" }, text)),
    );
    refresh(this.#strip, [key, faulty, parts.map((part) => [part.key, part.fields.title])], () =>
      stepStrip(this, faulty),
    );
    refresh(this.#buttons, [key, this.#place, parts.length], () =>
      key === TOP
        ? [h("h2.spacer", {}, tr("Lesson")), command("Delete this lesson", () => this.#delete())]
        : stepButtons(this),
    );
    this.#shown?.form.draw(this.#faults.filter((fault) => fault.key === key));
    this.#markReady();
  }

  #delete() {
    const really = command("Delete", () => (dialog.close(), this.draft.change(() => [])));
    const body = h(".toolbar", {}, tr("Delete this lesson from this browser? That cannot be undone."), really);
    const { dialog } = openDialog(this.page.root, tr("Delete this lesson"), body);
  }

  #markReady() {
    if (this.#host.signal.aborted) return;
    this.page.root.dataset.ready = String(!this.#checking && !this.#pending && Boolean(this.#shown?.preview.isReady));
  }
}
