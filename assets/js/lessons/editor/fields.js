/** The controls of one part's form. A text box stays the same node while it is typed in, and takes its value from the draft. */
/** @import { Fault, Menus, Named } from "../../messages.js" */
/** @import { Child } from "../../types.js" */
/** @import { Fields, OpenDraft } from "./drafts.js" */
import { isTable } from "../../state/merged.js";
import { all, button, fill, h } from "../../ui/dom.js";
import { isComposing } from "../../ui/keys.js";
import { tr } from "../../ui/language.js";

/** @typedef {{name: string, read: (fields: Fields) => unknown, write: (text: string, fields: Fields) => Fields}} Binding */

/** A file that is opened can have any value in any field. @param {unknown} value @returns {any[]} */
export const listOf = (value) => (Array.isArray(value) ? value : []);

/** @param {any} value @returns {Fields} */
export const tableOf = (value) => (isTable(value) ? value : {});

/** @param {string} name @returns {Binding} */
export const field = (name) => ({
  name,
  read: (fields) => fields[name],
  write: (text) => ({ [name]: text || undefined }),
});

export class Form {
  /** @type {Menus} */
  menus = { numbers: [], targets: [], scores: [], walks: [], questions: [] };
  /**
   * Where a score from the menu goes.
   * @type {HTMLTextAreaElement | null}
   */
  lastBox = null;
  /** @type {WeakMap<Element, Binding>} */
  #bindings = new WeakMap();

  /** @param {OpenDraft} draft @param {string} key @param {HTMLElement} root */
  constructor(draft, key, root) {
    this.draft = draft;
    this.key = key;
    this.root = root;
  }

  /** @returns {Fields} */
  get fields() {
    return this.draft.parts.find(({ key }) => key === this.key)?.fields ?? {};
  }

  /** @param {Fields | ((fields: Fields) => Fields)} changes @param {string} typedIn */
  set(changes, typedIn = "") {
    this.draft.edit(
      this.key,
      typeof changes === "function" ? /** @type {(fields: Fields) => Fields} */ (changes) : () => changes,
      typedIn,
    );
  }

  /** @param {Binding} binding @param {string} label @param {{rows?: number, placeholder?: string}} options */
  box(binding, label, { rows = 1, placeholder } = {}) {
    const { name } = binding;
    const box = h("textarea", { rows, placeholder, "aria-label": label, "data-field": name, "data-key": name });
    box.addEventListener("input", () => this.set((fields) => binding.write(box.value, fields), name));
    box.addEventListener("focus", () => (this.lastBox = box));
    if (name === "title")
      box.addEventListener("click", () => [tr("My lesson"), tr("Untitled")].includes(box.value) && box.select());
    // It is a textarea so that a long line wraps.
    if (rows === 1)
      box.addEventListener(
        "keydown",
        (event) => event.key === "Enter" && !isComposing(event) && event.preventDefault(),
      );
    this.#bindings.set(box, binding);
    return box;
  }

  /** @param {Binding} binding @param {string} label @param {{rows?: number, placeholder?: string}} options */
  text(binding, label, options = {}) {
    return [labelled(label, this.box(binding, label, options)), faultOf(binding.name)];
  }

  /**
   * @param {HTMLElement} element
   * @param {Fault[]} faults Of this part.
   * @returns {Fault[]} Those that have no field in the form.
   */
  show(element, faults) {
    const { fields } = this;
    for (const box of element.querySelectorAll("textarea")) {
      const value = String(this.#bindings.get(box)?.read(fields) ?? "");
      if (box.value !== value) box.value = value;
      box.ariaInvalid = String(faults.some(({ field }) => field === box.dataset.field));
    }
    const places = all(element, "[data-fault]");
    for (const place of places) {
      const message = faults.find(({ field }) => field === place.dataset.fault)?.message ?? "";
      if (place.textContent !== message) fill(place, message);
    }
    return faults.filter(({ field }) => !places.some((place) => place.dataset.fault === field));
  }
}

/** @param {string} label @param {Child} control */
export const labelled = (label, control) => h("label", {}, h("span", {}, label), control);

/** @param {string} name */
export const faultOf = (name) => h("p.fault", { "data-fault": name });

/** @param {string} key @param {() => void} remove */
export const removeButton = (key, remove) =>
  button("✕", remove, { "aria-label": tr("Remove"), title: tr("Remove"), "data-key": key });

/**
 * A value that is not among the options is shown as it is written.
 * @param {string} name @param {string} label @param {Named[]} options @param {string} value
 * @param {(value: string) => void} choose
 */
export function menu(name, label, options, value, choose) {
  const known = options.some((option) => option.value === value) ? options : [{ value, label: value }, ...options];
  const select = h(
    "select",
    { "aria-label": label, "data-field": name, "data-key": name },
    known.map((option) => h("option", { value: option.value, selected: option.value === value }, option.label)),
  );
  select.addEventListener("change", () => choose(select.value));
  return select;
}

/**
 * A menu that does something, and then shows its heading again.
 * @param {string} name @param {string} heading @param {Named[]} options @param {(value: string) => void} choose
 */
export function actionMenu(name, heading, options, choose) {
  const select = menu(name, heading, [{ value: "", label: heading }, ...options], "", (value) => {
    select.value = "";
    if (value) choose(value);
  });
  return select;
}
