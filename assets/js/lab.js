/** The frame of a lab: editor, scores, a line of remarks, and graphs. */
/** @import { Switch } from "./messages.js" */
/** @import { Store } from "./store.js" */
/** @import { Held, Host, LabDefinition, LabTypes } from "./types.js" */
import { button, byKey, h, segments } from "./dom.js";
import { Dragging } from "./drag.js";
import { isBusy, onKey } from "./keys.js";
import { LargeView } from "./large.js";
import { Panels } from "./panels.js";
import { Previews } from "./previews.js";
import { refresh } from "./refresh.js";
import { same } from "./same.js";
import { drawScores } from "./scores.js";

/** @template {LabTypes} T */
export class Lab {
  /** @type {Held<T["state"]> | null} */
  held = null;
  editor = h(".editor");
  scores = h(".scores");
  /** @type {T["state"] | null} */
  #heldIn = null;
  /** @type {(() => void) | null} */
  #waiting = null;
  #remarks = h(".remarks", { "aria-live": "polite" });
  #switches = h(".switches");
  #notice = h(".notice");
  #actions = h(".actions");

  /**
   * @param {LabDefinition<T>} definition
   * @param {HTMLElement} root
   * @param {Store<T>} store
   * @param {Host} host
   */
  constructor(definition, root, store, host, parent = root) {
    this.definition = definition;
    this.root = root;
    this.store = store;
    this.host = host;
    this.panels = new Panels(this);
    this.element = h(
      ".lab",
      { class: definition.name },
      this.#notice,
      this.#actions,
      h(".top", {}, h(".left", {}, this.editor, h(".status", {}, this.#remarks, this.#switches)), this.scores),
      this.panels.element,
    );
    parent.append(this.element);
    this.large = new LargeView(this);
    this.previews = new Previews(this);
    this.dragging = new Dragging(this, {
      lift: (element) => definition.lift(element, this),
      hold: (held) => this.#hold(held),
      over: (key) => this.previews.point(key),
      drop: (held, key) => store.edit(held.options[key]),
    });
    host.watchTheme((dark) => store.setUi({ dark }));
    onKey(root, host, (event) => this.#shortcut(event));
    // Not every press takes the focus from a text box, and what was typed must count before any of them.
    const finishTyping = (/** @type {Event} */ { target }) => {
      const box = document.activeElement;
      if (box instanceof HTMLInputElement && box !== target && this.editor.contains(box)) box.blur();
    };
    document.addEventListener("pointerdown", finishTyping, { signal: host.signal, capture: true });
  }

  /** @returns {void} */
  draw() {
    const { definition, store } = this;
    if (!store.ready) return;
    this.root.classList.toggle("behind", store.behind);
    definition.drawEditor(this);
    // The drops on offer were worked out for a state that has gone, after an undo or a late answer.
    if (this.held && !same(this.#heldIn, store.state)) return this.dragging.resume();
    refresh(
      this.#notice,
      store.notice,
      (text) =>
        text &&
        h(
          ".ws-alert.error",
          { role: "alert" },
          h("span", {}, text),
          button("Dismiss", () => store.tell("")),
        ),
    );
    drawScores(this);
    this.#drawStatus();
    this.panels.draw();
    this.large.draw();
    this.previews.draw();
    const drawn = store.settled && this.panels.drawn && this.large.drawn;
    this.root.dataset.ready = String(drawn);
    if (drawn) this.root.dispatchEvent(new CustomEvent("whyscore:drawn", { bubbles: true }));
  }

  /**
   * Each switch with the value that it has now, which is what `switchButtons` depends on.
   * @param {Switch[]} switches
   */
  positions(switches) {
    return switches.map((each) => ({ ...each, chosen: this.store.state[each.field] }));
  }

  /** @param {Array<Switch & {chosen: string | boolean}>} positions */
  switchButtons(positions) {
    return positions.map(({ label, field, options, chosen }) =>
      segments(label, options, chosen, (value) => this.store.edit(/** @type {T["state"]} */ ({ [field]: value }))),
    );
  }

  /**
   * For what reads the view, such as a dialog that quotes it. Of several that wait, only the last happens.
   * @param {() => void} act
   */
  async whenCurrent(act) {
    this.#waiting = act;
    await this.store.current();
    if (this.#waiting === act && !this.host.signal.aborted) act();
  }

  #drawStatus() {
    const { definition, store, held } = this;
    const { verdict, caption, remark, switches } = store.view;
    refresh(this.#remarks, [held?.key, verdict, caption, remark, store.state.note], () =>
      held
        ? h("span.hint", {}, held.hint)
        : [
            verdict && h("strong.verdict", {}, verdict, " "),
            h("span.caption", {}, [caption, store.state.note].filter(Boolean).join(" "), " "),
            remark && h("span.remark", {}, remark),
          ],
    );
    refresh(
      this.#actions,
      held?.key,
      () =>
        held?.actions && [
          h("b", {}, held.name),
          held.actions.map(([label, act]) => button(label, () => this.#actOn(held, act))),
        ],
    );
    const positions = this.positions([...switches, ...(definition.editorSwitches?.(store.state) ?? [])]);
    refresh(this.#switches, positions, () => this.switchButtons(positions));
  }

  /** @param {Held<T["state"]> | null} held */
  #hold(held) {
    this.held = held;
    this.#heldIn = this.store.state;
    this.store.setUi({ options: held?.options });
    this.draw();
  }

  /**
   * The buttons go when the thing is let go, so the focus moves to it first.
   * @param {Held<T["state"]>} held
   * @param {() => void} act
   */
  #actOn({ key }, act) {
    byKey(this.editor, key)?.focus({ preventScroll: true });
    this.dragging.release();
    act();
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (!(event.ctrlKey || event.metaKey) || isBusy(event)) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.store.redo();
    else this.store.undo();
  }
}
