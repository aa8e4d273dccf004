/** The step as a class will see it. A drag in its lab changes the step's example, or records its solution. */
/** @import { Checked, OpenedStep } from "../../messages.js" */
/** @import { Host } from "../../types.js" */
/** @import { Ask } from "./page.js" */
/** @import { Form } from "./fields.js" */
import { Lab } from "../../lab/lab.js";
import { pinButton } from "../../lab/toolbar.js";
import { beginning } from "../../state/history.js";
import { same } from "../../state/same.js";
import { Store } from "../../state/store.js";
import { h, segments } from "../../ui/dom.js";
import { tr } from "../../ui/language.js";
import { refresh } from "../../ui/refresh.js";
import { LABS } from "../labs.js";
import { previewWords } from "../words.js";
import { changedFields, exampleOf, withFields } from "./drafts.js";
import { actionMenu } from "./fields.js";

export class Preview {
  #words = h(".words");
  #bar = h(".toolbar");
  #body = h(".step");
  /** The lab's own root, so that it hears only the keys that are pressed in it. */
  #root = h(".preview-lab", { tabindex: -1 }, this.#bar, this.#body);
  /** A drag causes this fault, and its field may be out of sight. It comes last, so that the board keeps still. */
  #spoiled = h("p.spoiled", { role: "status" });
  element = h(".preview", {}, this.#words, this.#root, this.#spoiled);
  /** @type {"example" | "solution"} */
  #records = "example";
  /** @type {Lab<any> | null} */
  #lab = null;
  /** @type {OpenedStep | null} */
  #step = null;
  /**
   * The state that the draft has, or is about to.
   * @type {unknown}
   */
  #recorded = null;
  /** The draft's example as the last drag left it. The lab on the screen stands for it, and keeps its colours. */
  #asDragged = "";
  #hasGoal = true;
  #recordings = 0;
  /** What the lab was last answered under. */
  #focus = "";
  #lifetime = new AbortController();
  #form;
  #host;
  #ask;
  #changed;

  /** @param {Form} form @param {Host} host @param {Ask} ask @param {() => void} changed */
  constructor(form, host, ask, changed) {
    this.#form = form;
    this.#host = host;
    this.#ask = ask;
    this.#changed = changed;
  }

  get isReady() {
    return !this.#recordings && (!this.#lab || this.#root.dataset.ready === "true");
  }

  close() {
    this.#lifetime.abort();
    this.#body.replaceChildren();
    [this.#lab, this.#lifetime] = [null, new AbortController()];
  }

  /** @param {"example" | "solution"} what */
  record(what) {
    this.#records = what;
    if (what === "solution") this.#root.scrollIntoView({ block: "nearest" });
    this.#showState();
  }

  /** @param {Checked} checked @param {boolean} isCurrent Whether the draft is still as it was checked. */
  show({ preview: step, faults }, isCurrent) {
    const faultIn = (/** @type {string} */ name) =>
      faults.find((each) => each.field === name && each.step + 1 === step?.number);
    this.#hasGoal = !faultIn("challenge.goal");
    const hadChallenge = this.#step?.challenge;
    this.#step = step;
    if (hadChallenge && !step?.challenge) this.#records = "example";
    refresh(this.#words, step, () => step && previewWords(step));
    refresh(this.#spoiled, faultIn("claims")?.message ?? "", (message) => message && `⚠ ${message}`);
    if (!isCurrent) return;
    if (this.#lab?.definition.name !== step?.setup?.lab) this.close();
    this.#root.hidden = !step?.setup;
    this.#showState();
  }

  #showState() {
    const { setup, challenge } = this.#step ?? {};
    if (!setup || this.#recordings) return;
    const state = (this.#records === "solution" && challenge?.solution) || setup.state;
    const { store } = (this.#lab ??= this.#openLab(setup.lab));
    const { fields } = this.#form;
    const focus = JSON.stringify([exampleOf(fields), fields.challenge?.goal]);
    // A drag that Python has yet to answer is newer than the draft.
    if (store.ready && store.behind) return;
    const isAsDragged = this.#records === "example" && this.#asDragged === JSON.stringify(fields.state);
    if (!store.ready || !(isAsDragged || same(store.state, state))) {
      [this.#recorded, this.#asDragged] = [null, ""];
      store.resume({ history: beginning(state), requests: [] });
    } else if (focus !== this.#focus) store.askAgain();
    this.#focus = focus;
    this.#draw();
  }

  /** @param {string} name */
  #openLab(name) {
    const signal = AbortSignal.any([this.#host.signal, this.#lifetime.signal]);
    const store = new Store(
      (message) => this.#ask({ kind: "lab", step: this.#form.fields, message }),
      () => signal.aborted || (this.#noteChange(), this.#draw()),
    );
    return new Lab(LABS[name], this.#root, store, { ...this.#host, signal, hasKeyboard: false }, this.#body);
  }

  /** Puts a state that Python has accepted in the draft. */
  async #noteChange() {
    const store = this.#lab?.store;
    if (!store?.ready || store.behind || same(store.state, (this.#recorded ??= store.state))) return;
    this.#recorded = store.state;
    const kind = this.#records;
    await this.#rewrite(async (before) => {
      const { step } = await this.#ask({ kind, step: before, state: store.state });
      this.#asDragged = kind === "example" ? JSON.stringify(step?.state) : "";
      return step;
    });
  }

  /** @param {string} id One of the lab's own examples. */
  #useExample(id) {
    return this.#rewrite(async (step) => {
      const made = await this.#ask({ kind: "step", address: `./${this.#lab?.definition.name}?example=${id}` });
      return made.step && withFields(step, changedFields(exampleOf(step), exampleOf(made.step)));
    });
  }

  /**
   * What is typed while Python answers is kept.
   * @param {(step: Form["fields"]) => Promise<Form["fields"] | undefined>} rewritten
   */
  async #rewrite(rewritten) {
    const before = this.#form.fields;
    this.#recordings++;
    this.#changed();
    const after = await rewritten(before);
    this.#recordings--;
    this.#form.set(changedFields(before, after ?? before));
    this.#changed();
  }

  #draw() {
    const lab = this.#lab;
    if (!lab) return;
    lab.draw();
    const { store, definition } = lab;
    if (store.ready) {
      const told = this.#records === "solution" && this.#ofSolution(store.view.progress?.obstacle ?? "");
      const facts = [told, Boolean(this.#step?.challenge), definition.isPinned(store.state)];
      refresh(this.#bar, facts, () => this.#controls(lab, told));
    }
    this.#changed();
  }

  /** @param {string} obstacle */
  #ofSolution(obstacle) {
    if (!this.#hasGoal) return tr("First mend the challenge's goal.");
    if (this.#step?.challenge?.solution && !obstacle) return tr("✓ This solution is recorded.");
    return `${tr("Drag until the goal is met. That is recorded as the solution.")} ${obstacle}`;
  }

  /** @param {Lab<any>} lab @param {string | false} ofSolution */
  #controls(lab, ofSolution) {
    const { store, definition } = lab;
    /** @type {Array<{label: string, value: "example" | "solution"}>} */
    const modes = [
      { label: tr("The example"), value: "example" },
      { label: tr("The solution"), value: "solution" },
    ];
    const mode =
      this.#step?.challenge && segments(tr("What a drag changes"), modes, this.#records, (what) => this.record(what));
    if (ofSolution) return [mode, h("b.recording", {}, ofSolution)];
    const examples = store.view.examples.map(({ id, title }) => ({ value: id, label: title }));
    const pinned = definition.isPinned(store.state);
    return [
      mode,
      actionMenu("example", tr("Another example…"), examples, (id) => this.#useExample(id)),
      definition.ownCase(lab),
      pinned !== null && pinButton(lab, pinned),
    ];
  }
}
