/** The band under the editor: remarks and switches, or the cards and actions of what is held. */
/** @import { Lab } from "./lab.js" */
import { byKey, command, h } from "../ui/dom.js";
import { tr } from "../ui/language.js";
import { refresh } from "../ui/refresh.js";

/** A finger that sets off at once scrolls the page. @param {string} gap */
const holdFirst = (gap) => h("span.hold-first.by-touch", {}, tr("To drag up or down, hold first."), gap);

export class Status {
  #remarks = h(".remarks", { "aria-live": "polite" });
  #switches = h(".switches");
  #actions = h(".actions");
  #lab;

  /** @param {Lab<any>} lab */
  constructor(lab) {
    this.#lab = lab;
    // The cards lie over the rest, so that picking something up changes no height.
    const holding = h(".holding", {}, lab.previews.element, this.#actions);
    this.element = h(".status", {}, this.#remarks, this.#switches, holding);
  }

  draw() {
    const lab = this.#lab;
    const { definition, store, held, glossary } = lab;
    const { verdict, remark, switches, between_sentences: gap } = store.view;
    const caption = [store.view.caption, store.view.note].map((text) => text && text + gap).join("");
    const toDo = store.canUndo && definition.nextToDo?.(lab);
    const hint = !(toDo || verdict || store.view.caption || remark) && definition.hint(lab);
    this.element.classList.toggle("holds", Boolean(held));
    lab.previews.element.dataset.hint = held?.hint ?? "";
    refresh(this.#remarks, [verdict, caption, remark, hint, toDo], () => [
      verdict && h("strong.verdict", {}, verdict, gap),
      toDo && h("b.to-do", {}, toDo, gap),
      hint && h("span.hint", {}, glossary.explain(hint), gap, holdFirst(gap)),
      h("span.caption", {}, glossary.explain(caption)),
      !toDo && remark && h("span.remark", {}, remark),
    ]);
    refresh(this.#actions, held?.key, () =>
      held?.actions?.map(([label, act]) =>
        command(label, () => this.#actOn(held.key, act), {
          title: tr("{action} {name}", { action: tr(label), name: held.name }),
        }),
      ),
    );
    const ofEditor = definition.editorSwitches?.(lab) ?? [];
    const positions = lab.positions([...switches, ...ofEditor]);
    refresh(this.#switches, positions, () => lab.switchButtons(positions));
  }

  /**
   * The buttons go when the thing is let go, so the focus moves to it first.
   * @param {string} key
   * @param {() => void} act
   */
  #actOn(key, act) {
    byKey(this.#lab.editor, key)?.focus({ preventScroll: true });
    this.#lab.dragging.release();
    act();
  }
}
