/** One step: its words, beside the lab itself if it has one. */
/** @import { LessonFile, LessonMessage, OpenedStep, StepSetup } from "../messages.js" */
/** @import { Saved } from "../state/store.js" */
/** @import { Page } from "./page.js" */
/** @import { Tried } from "./words.js" */
import { Lab } from "../lab/lab.js";
import { beginning, withStart } from "../state/history.js";
import { same } from "../state/same.js";
import { Store } from "../state/store.js";
import { all, fill, h } from "../ui/dom.js";
import { ENGLISH, language, tr } from "../ui/language.js";
import { refresh } from "../ui/refresh.js";
import { stepBar } from "./bar.js";
import { LABS } from "./labs.js";
import { StepLayout } from "./layout.js";
import { stepWords } from "./words.js";

/** @typedef {{about: string, revealed: boolean, guess: number | null, tried?: Tried | null, saved?: Saved<any> | null, language?: string}} Kept */

/**
 * What was kept for another start is of no use, unless only the language has changed. Python then rewords it.
 * @param {Kept} kept
 * @param {StepSetup | null} setup
 * @returns {Kept | null}
 */
function stillFitting(kept, setup) {
  if (same(kept.saved?.history.now.start, setup?.state)) return kept;
  if (!kept.saved || !setup || (kept.language ?? ENGLISH) === language()) return null;
  return { ...kept, saved: { ...kept.saved, history: withStart(kept.saved.history, setup.state) } };
}

export class StepView {
  /** Which step this is, whatever its number. */
  #about;
  /** @type {Lab<any> | null} */
  lab = null;
  /** @type {number | null} */
  #guess = null;
  /** @type {Tried | null} */
  #tried = null;
  /**
   * How many went up for each choice.
   * @type {number[]}
   */
  #hands = [];
  /**
   * The newest number, while it is on its way to be checked.
   * @type {Tried | null}
   */
  #checking = null;
  #helped = false;
  /** @type {Promise<unknown>} */
  #asking = Promise.resolve();
  #lifetime = new AbortController();
  #bar = h(".toolbar");
  #words = h(".words", { "aria-live": "polite" });
  #place;
  #signal;
  #layout;

  /**
   * @param {Page} page
   * @param {OpenedStep} step
   * @param {LessonFile | null} file
   * @param {boolean} backwards Going back retraces a talk, and so shows an answer that has been seen.
   */
  constructor(page, step, file, backwards) {
    const { setup, query, challenge } = step;
    this.page = page;
    this.step = step;
    this.file = file;
    this.#place = { query, file };
    this.#about = JSON.stringify([file?.name, step.lesson.digest, step.lesson.id, step.id]);
    this.#signal = AbortSignal.any([page.host.signal, this.#lifetime.signal]);
    const kind = [!setup && "text-alone", Boolean(setup?.picture) && "pictured", challenge && "challenging"];
    const body = h(".step", { class: kind, "data-step": step.number }, this.#words);
    fill(page.stage, this.#bar, body);
    /** @type {Kept | null} */
    const kept = page.host.memory.read("step");
    const resumed = kept?.about === this.#about ? stillFitting(kept, setup) : null;
    this.#guess = resumed?.guess ?? null;
    this.#hands = page.host.memory.read("hands")?.[this.#about] ?? [];
    // Its words were in another language.
    this.#tried = (resumed?.language === language() || resumed?.tried?.right ? resumed.tried : null) ?? null;
    if (setup) this.lab = this.#openLab(setup, body, resumed?.saved);
    this.#layout = new StepLayout(body, this.#words, this.lab, this.#signal, () => this.#draw());
    this.#signal.addEventListener("abort", () => this.#creditLater());
    const retraced = backwards && page.progress.has("done", step.lesson, step.id);
    this.#reveal(resumed?.revealed || retraced || !step.question.length);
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
    this.#reveal(!(presenting && this.step.question.length) && this.page.presenting.revealed);
  }

  /**
   * Forward reveals first and then moves on; back retraces that. A talk stays at either end of its course.
   * @param {1 | -1} by
   */
  advance(by) {
    const { step, page } = this;
    if (step.question.length && page.presenting.revealed !== by > 0) return this.#reveal(by > 0);
    const beyond = by > 0 ? step.next : step.previous;
    if (page.host.embedded) return;
    if (beyond) page.go(beyond, { backwards: by < 0 });
    // Back must find a linked lesson again, since only its address holds it.
    else if (!page.presenting.on) page.go("", { push: true });
  }

  get isCounting() {
    return Boolean(this.page.presenting.on && this.page.host.memory.read("counting"));
  }

  /** @param {boolean} on It holds for the rest of the talk. */
  countHands(on) {
    this.page.host.memory.write("counting", on);
    this.#draw();
  }

  /**
   * A host answers only its newest message, so this and the lab's take turns.
   * @param {Partial<Omit<LessonMessage, "lab">>} message
   */
  async askInTurn(message) {
    await this.lab?.store.current();
    const reply = this.#asking.then(() => this.#ask(message));
    this.#asking = reply;
    return reply;
  }

  /**
   * A step that has been left must not interrupt the message that asks for the next.
   * @param {Omit<LessonMessage, "place">} message
   */
  #ask(message) {
    return this.#signal.aborted ? new Promise(() => {}) : this.page.host.ask({ place: this.#place, ...message });
  }

  /**
   * @param {StepSetup} setup
   * @param {HTMLElement} body
   * @param {Kept["saved"]} saved
   */
  #openLab(setup, body, saved) {
    const { root, host } = this.page;
    const store = new Store(
      async (lab) => {
        const reply = await this.#asking.then(() => this.#ask({ lab }));
        if (!("catalogue" in reply)) return reply;
        // The lesson's file has changed under this step. The list says what is wrong with it.
        this.page.go(this.step.query);
        return new Promise(() => {});
      },
      () => this.#draw(),
    );
    const lab = new Lab(LABS[setup.lab], root, store, { ...host, signal: this.#signal }, body);
    lab.glossary.learn(this.step.glossary);
    lab.panels.example = setup.picture;
    store.resume(saved ?? { history: beginning(setup.state), requests: [] });
    return lab;
  }

  /**
   * @param {boolean} revealed
   * @param {number | null} guess
   */
  #reveal(revealed, guess = revealed ? this.#guess : null) {
    this.#guess = guess;
    if (!revealed && this.#tried?.right) this.#tried = null;
    this.page.presenting.reveal(revealed);
    if (revealed) this.page.progress.add("done", this.step.lesson, this.step.id);
    this.#draw();
  }

  /** @param {number | null} guess */
  #answer(guess) {
    this.#reveal(true, guess);
    // After the words are rebuilt, which waits for the click to end. A phone then scrolls to the verdict.
    setTimeout(() => all(this.#words, ".choice.right, .why")[0]?.focus());
  }

  /** A student may solve a challenge and move on before the site's Python has come to say so. */
  async #creditLater() {
    const { lab, page, step } = this;
    if (!(step.challenge && page.presenting.revealed && lab?.store.ready && lab.store.behind) || lab.store.given)
      return;
    const reply = await page.host.askAside?.({ place: this.#place, lab: { state: lab.store.state } });
    if (reply?.view?.progress.obstacle === "") page.progress.add("solved", step.lesson, step.id);
  }

  /** @param {number} index @param {number} raised The count is kept for the whole talk. */
  #count(index, raised) {
    const { memory } = this.page.host;
    this.#hands[index] = raised;
    memory.write("hands", { ...memory.read("hands"), [this.#about]: this.#hands });
  }

  /** @param {string} text */
  async #check(text) {
    const checking = (this.#checking = { text, right: false, slips: [], words: [tr("Checking…")] });
    this.#tried = null;
    this.#draw();
    const aside = this.page.host.askAside?.({ place: this.#place, answer: text, language: language() });
    const reply = await (aside ?? this.askInTurn({ answer: text }));
    if (checking !== this.#checking || this.#signal.aborted) return;
    this.#checking = null;
    this.#tried = { text, ...("refusal" in reply ? { right: false, slips: [], words: [reply.refusal] } : reply) };
    if (reply.right) this.#answer(null);
    else this.#draw();
  }

  #draw() {
    if (this.#signal.aborted) return;
    const { lab, page, step } = this;
    const store = lab?.store;
    const { moved = false, obstacle, lab_link: labLink } = (store?.ready && store.view.progress) || {};
    const { on, revealed } = page.presenting;
    // The obstacle is of the last state that was answered, so this must be too.
    if (store && !store.behind) this.#helped = store.given;
    if (step.challenge && revealed && obstacle === "" && !this.#helped)
      page.progress.add("solved", step.lesson, step.id);
    refresh(this.#bar, [on, revealed, this.isCounting, labLink, store?.canUndo, store?.canRedo], () =>
      stepBar(this, labLink),
    );
    const credit = store?.ready ? store.view.credit : "";
    const hands = this.isCounting ? this.#hands : null;
    const moment = {
      revealed,
      moved,
      obstacle,
      credit,
      hands,
      guess: this.#guess,
      tried: this.#checking ?? this.#tried,
      helped: this.#helped,
    };
    page.notes.follow(step, revealed);
    // The boxes for the hands are not rebuilt while they are typed in.
    refresh(this.#words, { ...moment, hands: revealed ? hands : Boolean(hands) }, () =>
      stepWords(step, moment, {
        glossary: lab?.glossary,
        reveal: (guess) => this.#answer(guess),
        count: (index, raised) => this.#count(index, raised),
        check: (text) => this.#check(text),
        workItOut: () => step.walk && lab?.large.open(step.walk.topic, step.walk.until),
        onward: () => this.advance(1),
        showSolution: () => store?.give(step.challenge?.solution ?? {}),
      }),
    );
    lab?.draw();
    this.#layout.fit({ on, revealed });
    if (!lab || this.#checking) page.root.dataset.ready = String(!this.#checking);
    /** @type {Kept} */
    const kept = {
      about: this.#about,
      revealed,
      guess: this.#guess,
      tried: this.#tried,
      saved: store?.saved,
      language: language(),
    };
    page.host.memory.write("step", kept);
  }
}
