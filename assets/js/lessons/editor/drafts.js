/**
 * The lessons that are being written in this browser.
 *
 * Each edit is made to the stored copy as it is then, so two tabs never overwrite each other's work.
 */
/** @import { Written } from "../../messages.js" */
/** @import { Memory } from "../../types.js" */
import { same } from "../../state/same.js";

/** @typedef {Written & {key: string}} Part The top of the lesson, or a step. Its key outlasts a change of its place. */
/** @typedef {{format: 1, parts: Part[]}} Stored The first part is the top. */
/** @typedef {Record<string, any>} Fields */

export const TOP = "top";
const MOST_UNDOS = 100;
const LONGEST_PAUSE_MS = 1500;

const newKey = () => Math.random().toString(36).slice(2, 8);

/** @param {Written} written @returns {Part} */
export const asPart = (written) => ({ ...written, key: newKey() });

/**
 * A field that is set to undefined is removed.
 * @param {Fields} fields @param {Fields} changes @returns {Fields}
 */
export const withFields = (fields, changes) =>
  Object.fromEntries(Object.entries({ ...fields, ...changes }).filter(([, value]) => value !== undefined));

/** The fields that say which example a step has, and what shows of it. */
const OF_THE_LAB = ["lab", "state", "link", "scores", "columns", "picture", "controls"];

/** @param {Fields} fields @returns {Fields} */
export const exampleOf = (fields) =>
  Object.fromEntries(Object.entries(fields).filter(([name]) => OF_THE_LAB.includes(name)));

export class Drafts {
  #memory;

  /** @param {Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  /** @returns {string[]} In the order in which they were made. */
  get ids() {
    const ids = this.#memory.read("drafts");
    return Array.isArray(ids) ? ids.filter((id) => this.partsOf(id).length) : [];
  }

  /** Each id with its lesson's title. Of several with one title, the later ones are numbered. */
  get titled() {
    const ids = this.ids;
    const titles = ids.map((id) => String(this.partsOf(id)[0].fields.title ?? ""));
    return ids.map((value, at) => {
      const earlier = titles.slice(0, at).filter((title) => title === titles[at]).length;
      return { value, label: earlier ? `${titles[at]} (${earlier + 1})` : titles[at] };
    });
  }

  /** @param {string} id @returns {Part[]} None, if there is no such draft. */
  partsOf(id) {
    return this.#memory.read(`draft ${id}`)?.parts ?? [];
  }

  /** As Python reads it. @param {string} id */
  messageOf(id) {
    const [top, ...steps] = this.partsOf(id).map(({ fields, source }) => ({ fields, source }));
    return { top, steps };
  }

  /** @param {Written} top @param {Written[]} steps */
  add(top, steps = []) {
    const id = newKey();
    this.store(id, [{ ...top, key: TOP }, ...steps.map(asPart)]);
    this.#memory.write("drafts", [...this.ids, id]);
    return id;
  }

  /** The id of the one that was opened last, if any is left. */
  get last() {
    const id = this.#memory.read("last draft");
    return this.ids.includes(id) ? id : this.ids.at(-1);
  }

  set last(id) {
    this.#memory.write("last draft", id);
  }

  /**
   * @param {string} id @param {Part[]} parts
   * @returns {boolean} Whether the browser has kept it.
   */
  store(id, parts) {
    /** @type {Stored} */
    const stored = { format: 1, parts };
    return this.#memory.write(`draft ${id}`, stored) !== false;
  }
}

/** @typedef {{before: Part[], after: Part[], field: string, time: number}} Edit */

/**
 * Of a part that an edit left alone, only its place is kept.
 * @param {Part[]} before @param {Part[]} after
 */
function difference(before, after) {
  const against = (/** @type {Part[]} */ parts, /** @type {Part[]} */ others) =>
    parts.map((part) => (same(part, byKey(others, part.key)) ? { key: part.key, fields: {} } : part));
  return { before: against(before, after), after: against(after, before) };
}

/** One draft, with this tab's undo history. */
export class OpenDraft {
  /** @type {{done: Edit[], undone: Edit[]}} */
  #history;
  #tabMemory;
  #drafts;
  #changed;

  /**
   * @param {Drafts} drafts @param {string} id @param {Memory} tabMemory
   * @param {(key?: string) => void} changed Gets a part to show, after an undo.
   */
  constructor(drafts, id, tabMemory, changed) {
    this.#tabMemory = tabMemory;
    this.#drafts = drafts;
    this.id = id;
    this.#changed = changed;
    this.#history = tabMemory.read(`edits ${id}`) ?? { done: [], undone: [] };
    this.isKept = drafts.store(id, this.parts);
  }

  get parts() {
    return this.#drafts.partsOf(this.id);
  }

  get message() {
    return this.#drafts.messageOf(this.id);
  }

  get canUndo() {
    return this.#history.done.length > 0;
  }

  get canRedo() {
    return this.#history.undone.length > 0;
  }

  /**
   * @param {(parts: Part[]) => Part[]} change
   * @param {string} field Typing on in the same one is a single step to undo.
   */
  change(change, field = "") {
    const [before, last, time] = [this.parts, this.#history.done.at(-1), Date.now()];
    const after = change(before);
    if (same(before, after)) return;
    if (field && last?.field === field && time - last.time < LONGEST_PAUSE_MS)
      Object.assign(last, difference(replayed(before, last.after, last.before), after), { time });
    else this.#history.done = [...this.#history.done, { ...difference(before, after), field, time }].slice(-MOST_UNDOS);
    this.#history.undone = [];
    this.#store(after);
  }

  /** @param {string} key @param {(fields: Fields) => Fields} changes @param {string} typedIn */
  edit(key, changes, typedIn = "") {
    const edited = (/** @type {Part} */ part) => ({ ...part, fields: withFields(part.fields, changes(part.fields)) });
    this.change((parts) => parts.map((part) => (part.key === key ? edited(part) : part)), typedIn && key + typedIn);
  }

  undo() {
    const edit = this.#history.done.pop();
    if (!edit) return;
    this.#history.undone.push(edit);
    this.#replay(edit.after, edit.before);
  }

  redo() {
    const edit = this.#history.undone.pop();
    if (!edit) return;
    this.#history.done.push(edit);
    this.#replay(edit.before, edit.after);
  }

  /** @param {Part[]} from @param {Part[]} to */
  #replay(from, to) {
    const touched = to.find((part) => !same(part, byKey(from, part.key)));
    this.#store(replayed(this.parts, from, to), touched?.key);
  }

  /** @param {Part[]} parts @param {string} [key] */
  #store(parts, key) {
    this.isKept = this.#drafts.store(this.id, parts);
    this.#tabMemory.write(`edits ${this.id}`, this.#history);
    this.#changed(key);
  }
}

/** @param {Part[]} parts @param {string} key */
const byKey = (parts, key) => parts.find((part) => part.key === key);

/**
 * The fields that differ, with their new values.
 * @param {Fields} from @param {Fields} to @returns {Fields}
 */
export const changedFields = (from, to) =>
  Object.fromEntries(
    Object.keys({ ...from, ...to })
      .filter((name) => !same(from[name], to[name]))
      .map((name) => [name, to[name]]),
  );

/**
 * `latest`, changed in just those ways in which `to` differs from `from`. What another tab has done meanwhile stays.
 * @param {Part[]} latest @param {Part[]} from @param {Part[]} to
 */
function replayed(latest, from, to) {
  const parts = latest.flatMap((part) => {
    const [old, wanted] = [byKey(from, part.key), byKey(to, part.key)];
    if (old && wanted) return { ...part, fields: withFields(part.fields, changedFields(old.fields, wanted.fields)) };
    return old ? [] : part;
  });
  const shared = (/** @type {Part[]} */ some, /** @type {Part[]} */ others) =>
    some.map(({ key }) => key).filter((key) => byKey(others, key) && byKey(parts, key));
  const [oldOrder, newOrder] = [shared(from, to), shared(to, from)];
  const queue = same(oldOrder, newOrder) ? [] : newOrder.map((key) => byKey(parts, key));
  const ordered = parts.map((part) => (newOrder.includes(part.key) && queue.shift()) || part);
  to.forEach((part, at) => byKey(from, part.key) || byKey(ordered, part.key) || ordered.splice(at, 0, part));
  return ordered;
}
