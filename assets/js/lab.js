/**
 * The frame of a lab: editor, scores, a line of remarks, and graphs.
 *
 * A `kind` supplies what differs between the labs: see coref/kind.js.
 */
import { button, h, isBusy, refresh, same } from "./dom.js";
import { Dragging } from "./drag.js";
import { LargeView } from "./large.js";
import { Panels } from "./panels.js";
import { Previews } from "./previews.js";
import { drawScores } from "./scores.js";
import { watchTheme } from "./theme.js";

export class Lab {
  /** What is being dragged, as described by the kind's `lift`. */
  held = null;

  constructor(kind, root, store, link, parent = root) {
    Object.assign(this, { kind, root, store, link });
    this.editor = h(".editor");
    this.scores = h(".scores");
    this.remarks = h(".remarks", { "aria-live": "polite" });
    this.switches = h(".switches");
    this.alert = h(".notice");
    this.actions = h(".actions");
    this.panels = new Panels(this);
    this.element = h(
      ".lab",
      { class: kind.name },
      this.alert,
      this.actions,
      h(".top", {}, h(".left", {}, this.editor, h(".status", {}, this.remarks, this.switches)), this.scores),
      this.panels.element,
    );
    parent.append(this.element);
    this.large = new LargeView(this);
    this.previews = new Previews(this);
    this.dragging = new Dragging(this.editor, link.signal, {
      lift: (element) => kind.lift(element, this),
      hold: (held) => this.#hold(held),
      over: (key) => this.previews.point(key),
      drop: (held, key) => store.edit(held.options[key]),
    });
    watchTheme(root, link.signal, (dark) => store.setUi({ dark }));
    document.addEventListener("keydown", (event) => this.#shortcut(event), { signal: link.signal });
  }

  draw() {
    const { kind, store } = this;
    if (!store.state || !store.view) return;
    kind.drawEditor(this);
    // The drops on offer were worked out for a state that has gone, after an undo or a late answer.
    if (this.held && !same(this.heldIn, store.state)) return this.dragging.resume();
    refresh(this.alert, store.notice, (text) =>
      text && h(".ws-alert.error", { role: "alert" }, h("span", {}, text), button("Dismiss", () => store.tell(""))),
    );
    drawScores(this);
    this.#drawStatus();
    this.panels.draw();
    this.large.draw();
    this.previews.draw();
    const drawn = store.settled && this.panels.drawn && this.large.drawn;
    this.root.dataset.ready = drawn;
    if (drawn) this.root.dispatchEvent(new CustomEvent("whyscore:drawn", { bubbles: true }));
  }

  #drawStatus() {
    const { kind, store, held } = this;
    const { verdict, caption, remark } = store.view;
    refresh(this.remarks, [held?.key, verdict, caption, remark, store.state.note], () =>
      held
        ? h("span.hint", {}, held.hint)
        : [
            verdict && h("strong.verdict", {}, verdict, " "),
            h("span.caption", {}, [caption, store.state.note].filter(Boolean).join(" "), " "),
            remark && h("span.remark", {}, remark),
          ],
    );
    refresh(this.actions, held?.key, () =>
      held?.actions && [
        h("b", {}, held.name),
        held.actions.map(([label, act]) => button(label, () => (this.dragging.release(), act()))),
      ],
    );
    refresh(this.switches, kind.switchFacts(store.state), () => kind.switches(this));
  }

  #hold(held) {
    this.held = held;
    this.heldIn = this.store.state;
    this.store.setUi({ options: held?.options });
    this.draw();
  }

  #shortcut(event) {
    if (!(event.ctrlKey || event.metaKey) || isBusy(event)) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.store.redo();
    else this.store.undo();
  }
}
