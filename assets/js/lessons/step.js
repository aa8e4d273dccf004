/** One step: its words beside the lab itself. */
/** @import { LessonFile, LessonMessage, OpenedStep } from "../messages.js" */
/** @import { Presenting } from "../presenting.js" */
/** @import { Saved } from "../store.js" */
/** @import { Host, LabDefinition } from "../types.js" */
/** @import { Go } from "./page.js" */
import { coref } from "../coref/definition.js";
import { button, fill, h } from "../dom.js";
import { download, openExport } from "../export.js";
import { beginning } from "../history.js";
import { Lab } from "../lab.js";
import { ordinal } from "../ordinal/definition.js";
import { refresh } from "../refresh.js";
import { same } from "../same.js";
import { Store } from "../store.js";
import { historyButtons } from "../toolbar.js";

/** @type {Record<string, LabDefinition<any>>} */
const LABS = { coref, ordinal };

/** @typedef {{root: HTMLElement, stage: HTMLElement, host: Host<LessonMessage>, presenting: Presenting, go: Go}} Page */

export class StepView {
  /** @type {number | null} */
  #guess = null;
  #lifetime = new AbortController();
  bar = h(".toolbar");
  words = h(".words", { "aria-live": "polite" });

  /**
   * @param {Page} page
   * @param {OpenedStep} step
   * @param {LessonFile | null} file
   * @param {boolean} revealed
   */
  constructor(page, step, file, revealed) {
    this.page = page;
    this.step = step;
    const body = h(".step", { "data-step": step.number }, this.words);
    fill(page.stage, this.bar, body);
    const signal = AbortSignal.any([page.host.signal, this.#lifetime.signal]);
    const place = { query: step.query, file };
    this.store = new Store(
      // A step that has been left must not interrupt the message that asks for the next.
      (lab) => (signal.aborted ? new Promise(() => {}) : page.host.ask({ place, lab })),
      () => signal.aborted || this.#draw(),
    );
    this.lab = new Lab(LABS[step.lab], page.root, this.store, { ...page.host, signal }, body);
    /** @type {{query: string, revealed: boolean, saved: Saved<any>} | null} */
    const kept = page.host.memory.read("step");
    const resumed = kept?.query === step.query && same(kept.saved.history.now.start, step.state) ? kept : null;
    this.store.resume(resumed?.saved ?? { history: beginning(step.state), requests: [] });
    this.#reveal(resumed?.revealed || revealed || !step.question);
  }

  close() {
    this.#lifetime.abort();
    this.page.host.memory.write("step", null);
  }

  /**
   * Starting to present hides the answer again.
   * @param {boolean} presenting
   */
  restart(presenting) {
    this.#reveal(!(presenting && this.step.question) && this.page.presenting.revealed);
  }

  /**
   * Forward reveals first and then moves on; back retraces that.
   * @param {1 | -1} by
   */
  advance(by) {
    const { step, page } = this;
    if (step.question && page.presenting.revealed !== by > 0) return this.#reveal(by > 0);
    page.go((by > 0 ? step.next : step.previous) ?? "", { revealed: by < 0 });
  }

  /** @param {boolean} revealed */
  #reveal(revealed) {
    if (!revealed) this.#guess = null;
    this.page.presenting.reveal(revealed);
    this.#draw();
  }

  #draw() {
    const { store, page } = this;
    const { moved = false, obstacle, lab_link: labLink } = (store.ready && store.view.progress) || {};
    const { on, revealed } = page.presenting;
    refresh(this.bar, [on, revealed, labLink, store.canUndo, store.canRedo], () => this.#controls(labLink));
    refresh(this.words, [revealed, moved, obstacle, this.#guess], () => this.#words(revealed, moved, obstacle));
    this.lab.draw();
    if (store.saved) page.host.memory.write("step", { query: this.step.query, revealed, saved: store.saved });
  }

  /**
   * The link holds the last state that was answered, so a newer edit must be waited for.
   * @param {MouseEvent} event
   */
  #openInLab(event) {
    if (!this.store.behind) return;
    event.preventDefault();
    this.lab.whenCurrent(() => h("a", { href: this.store.view.progress?.lab_link, target: "_blank" }).click());
  }

  /** @param {string | undefined} labLink */
  #controls(labLink) {
    const { step, store, page } = this;
    const saveHandout = async () => download(`${step.lesson.id}.html`, await store.fetch("handout"), "text/html");
    const dots = step.lesson.steps.map((title, index) =>
      button(String(index + 1), () => page.go(`lesson=${step.lesson.id}&step=${index + 1}`), {
        title,
        "aria-label": `Step ${index + 1}`,
        "aria-pressed": String(index + 1 === step.number),
      }),
    );
    const editing = !page.presenting.on;
    return [
      editing && button("All lessons", () => page.go("", { push: true })),
      h("b.lesson-title", {}, step.lesson.title),
      button("←", () => this.advance(-1), { "aria-label": "Back" }),
      h(".segments", {}, dots),
      button("→", () => this.advance(1), { "aria-label": "Next" }),
      h(".spacer"),
      historyButtons(store).filter((_, index) => editing || index === 2),
      editing && [
        h(
          "a.button",
          { href: labLink, target: "_blank", onclick: (event) => this.#openInLab(event) },
          "Open in the lab",
        ),
        button("Export", () => openExport(this.lab, ["The whole lesson", button("Handout", saveHandout)])),
      ],
      page.presenting.button(),
    ];
  }

  /**
   * @param {boolean} revealed
   * @param {boolean} moved
   * @param {string | undefined} obstacle
   */
  #words(revealed, moved, obstacle) {
    const { step, store } = this;
    const { challenge, table } = step;
    /**
     * @param {string} text
     * @param {number} index
     */
    const choice = (text, index) => {
      const guess = () => ((this.#guess = index + 1), this.#reveal(true));
      if (!revealed) return button(text, guess, { class: "choice" });
      if (index + 1 === step.answer) return h("p.choice.right", {}, `✓ ${text}`);
      return index + 1 === this.#guess && h("p.choice.wrong", {}, `✕ ${text}`);
    };
    /**
     * @param {string[]} cells
     * @param {number} index
     */
    const row = (cells, index) =>
      h(
        "tr",
        {},
        cells.map((cell) => h(index ? "td" : "th", {}, cell)),
      );
    return [
      h("h3", {}, step.title),
      // These words describe the position that the step began with, and say so once it has changed.
      h(
        ".told",
        { class: moved && "moved" },
        moved && h("p.since", {}, "About the starting position, before your changes:"),
        h("p", {}, step.text),
        step.question && h("p.question", {}, step.question),
        step.choices.map(choice),
        revealed ? h("p.why", {}, step.why) : button("Reveal", () => this.#reveal(true), { class: "primary" }),
        revealed && table.length > 0 && h(".table", {}, h("table", {}, table.map(row))),
      ),
      revealed &&
        challenge &&
        h(
          ".challenge",
          { "data-solved": String(obstacle === "") },
          h("p", {}, h("b", {}, "Challenge. "), challenge.text),
          h(
            "p.outcome",
            {},
            h("b", {}, moved ? obstacle || "✓ Solved" : ""),
            challenge.solution &&
              obstacle !== "" &&
              button("Show a solution", () => store.edit(challenge.solution ?? {})),
          ),
        ),
      h("p.credit", {}, [step.source, step.lesson.credit].filter(Boolean).join(" ")),
    ];
  }
}
