/** The lessons page: the list, one step, or the editor. */
/** @import { LessonFile, LessonList, LessonMessage, StepAnswer } from "../messages.js" */
/** @import { Host } from "../types.js" */
import { fill, h } from "../ui/dom.js";
import { markPlace } from "../ui/focus.js";
import { onStepKey } from "../ui/keys.js";
import { Presenting } from "../ui/presenting.js";
import { catalogue } from "./catalogue.js";
import { Drafts } from "./editor/drafts.js";
import { Editor } from "./editor/page.js";
import { linkedFile } from "./files.js";
import { NotesWindow } from "./notes.js";
import { OPENED_FILE, Progress } from "./progress.js";
import { StepView } from "./step.js";

/** @typedef {(query: string, options?: {offered?: LessonFile | null, backwards?: boolean, push?: boolean}) => Promise<void>} Go */

/**
 * @typedef {object} Page
 * @property {HTMLElement} root
 * @property {HTMLElement} stage
 * @property {Host<LessonMessage>} host
 * @property {Presenting} presenting
 * @property {NotesWindow} notes
 * @property {Progress} progress
 * @property {Go} go
 * @property {() => string} fragment That of the linked lesson that is open, if one is.
 * @property {(query: string) => void} add Adds a lesson's step to the draft.
 * @property {() => void} edit Opens the lecturer's own lesson in the editor.
 */

/**
 * @param {HTMLElement} root
 * @param {Host<LessonMessage>} host
 */
export function lessonsPage(root, host) {
  const stage = h(".stage");
  root.append(stage);
  /**
   * A lecturer's own lesson never leaves this tab except to be read.
   * @type {LessonFile | null}
   */
  let file = host.memory.read("file");
  /** @type {StepView | null} */
  let view = null;
  /** @type {Editor | null} */
  let editor = null;
  let journeys = 0;
  const presenting = new Presenting(root, host, (on) => view?.restart(on));
  const [notes, progress] = [new NotesWindow(host), new Progress(host.lasting)];
  /** @type {Page} */
  const page = {
    root,
    stage,
    host,
    presenting,
    notes,
    progress,
    go,
    fragment: () => file?.fragment ?? "",
    add,
    edit,
  };
  /** @type {LessonList["letters"]} */
  let letters = host.lasting.read("letters") === "KR" ? "KR" : "GS";

  /** @type {Go} */
  async function go(query, { offered = file, backwards = false, push = false } = {}) {
    root.dataset.ready = "false";
    const returnToPlace = markPlace(stage);
    const fields = new URLSearchParams(query);
    if (fields.has("edit")) return void openEditor(fields.get("edit") ?? "", Number(fields.get("step")), push);
    const journey = leave();
    stage.inert = true;
    // The list has a draft under “My lessons” already.
    const sent = offered?.packed && !fields.has("lesson") ? null : offered;
    /** @type {LessonList | StepAnswer} */
    const reply = await host.ask({ place: { query, file: sent, letters } });
    if (journey !== journeys) return;
    arrive();
    if (("step" in reply || push) && stage.getBoundingClientRect().top < 0) stage.scrollIntoView();
    if (!("problem" in reply)) {
      [file, letters] = [offered, reply.letters];
      if (!file?.fragment) host.memory.write("file", file);
      if ("step" in reply) host.address.write(reply.step.query, push, reply.step.lesson.digest && page.fragment());
      else host.address.write(reply.query, push);
    }
    if ("step" in reply) {
      view = new StepView(page, reply.step, file, backwards);
      return returnToPlace();
    }
    if (presenting.on) presenting.switch(false);
    fill(stage, catalogue(reply, page));
    if (!push) returnToPlace();
    root.dataset.ready = "true";
  }

  function leave() {
    view?.close();
    editor?.close();
    view = editor = null;
    return ++journeys;
  }

  function arrive() {
    stage.inert = false;
    root.classList.remove("behind");
  }

  /** @param {string} id @param {number} step @param {boolean} push */
  function openEditor(id, step, push) {
    // The editor writes its own address at once, so a reload cannot add a step twice.
    const added = id === "add" && new URLSearchParams(`address=${host.address.fragment}`).get("address");
    leave();
    if (presenting.on) presenting.switch(false);
    presenting.reveal(true);
    arrive();
    editor = new Editor(page, id, step, push);
    if (added) editor.addStep(added, null, true);
    return editor;
  }

  /** @type {Page["add"]} */
  function add(query) {
    openEditor("last", 0, true).addStep(`./lessons?${query}`, file, true);
  }

  function edit() {
    // A draft that is being tried is named by its id.
    const [draft, step] = [file?.packed ? file.name : null, view?.step.number ?? 0];
    const opened = openEditor(draft ?? "last", draft ? step : 0, true);
    if (file && !draft) opened.openFile(file, step);
  }

  /** A draft may have been edited since it was tried, as it has when Back leaves the editor. @param {LessonFile} tried */
  async function asItIsNow(tried) {
    const draft = new Drafts(host.lasting).messageOf(tried.name);
    const saved = draft.top && (await host.ask({ place: { query: "" }, edit: { kind: "save", draft } }));
    return saved?.fragment_with_notes ? { ...tried, packed: saved.fragment_with_notes } : null;
  }

  /** @param {string} query */
  async function follow(query) {
    const isOwn = new URLSearchParams(query).get("lesson") === OPENED_FILE;
    const { fragment } = host.address;
    if (isOwn && fragment) return go(query, { offered: linkedFile(fragment) });
    let offered = host.memory.read("file");
    if (isOwn && offered?.packed) {
      root.dataset.ready = "false";
      const journey = leave();
      offered = await asItIsNow(offered);
      if (journey !== journeys) return;
    }
    return go(query, { offered });
  }

  onStepKey(root, host, (by) => (view ? view.advance(by) : false));
  host.address.watch(follow);
}
