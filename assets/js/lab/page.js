/** A lab as a page of its own: a toolbar, and an address that holds the state. */
/** @import { LabMessage } from "../messages.js" */
/** @import { Saved } from "../state/store.js" */
/** @import { Host, LabDefinition, LabReply, LabTypes } from "../types.js" */
import { same } from "../state/same.js";
import { Store } from "../state/store.js";
import { addToLesson } from "../ui/adding.js";
import { command, h } from "../ui/dom.js";
import { onStepKey } from "../ui/keys.js";
import { Presenting } from "../ui/presenting.js";
import { Lab } from "./lab.js";
import { drawToolbar } from "./toolbar.js";

/**
 * @template {LabTypes} T
 * @param {LabDefinition<T>} definition @param {HTMLElement} root @param {Host<LabMessage, LabReply>} host
 */
export function labPage(definition, root, host) {
  /**
   * `query` is the address as this page left it, which lags the state while Python is silent.
   * @type {{saved: Saved<T>, query: string} | null}
   */
  let kept = host.memory.read("store");
  /** @type {Store<T>} */
  const store = new Store((message) => host.ask(message), draw);
  const toolbar = h(".toolbar");
  root.append(toolbar);
  const lab = new Lab(definition, root, store, host);
  const credit = h("p.credit");
  const add = () => addToLesson(root, host, `./${definition.name}?${store.view.query}`);
  const adding = command("Add to my lesson", () => lab.whenCurrent(add), { hidden: true });
  root.append(h(".foot", {}, credit, adding));
  const presenting = new Presenting(root, host, (on) => (store.setUi({ presenting: on }), reveal(true)));
  store.ui.presenting = presenting.on;
  const reveal = (/** @type {boolean} */ revealed) => (presenting.reveal(revealed), draw());
  onStepKey(root, host, (by) => presenting.on && reveal(by > 0));
  /**
   * A link that failed stays in the address bar, where it can be mended, until the next edit.
   * @type {unknown}
   */
  let broken = null;

  if (kept) store.resume(kept.saved);
  host.address.watch(async (query, madeByHost) => {
    // The page's own tab, which has no query, keeps what the lab holds or is still opening.
    const isAsItWas = query ? query === kept?.query : kept || broken === "pending";
    if (!isAsItWas) {
      broken = "pending";
      broken = (await store.attempt({ kind: madeByHost ? "case" : "link", query })) ? null : store.state;
    }
    draw();
  });

  function draw() {
    if (host.signal.aborted) return;
    if (store.ready) {
      credit.textContent = store.view.credit;
      // A newcomer's first screen does without it.
      adding.hidden = Boolean(host.isAlone || host.embedded) || !(store.state.more || store.canUndo);
      lab.draw();
      drawToolbar(toolbar, lab, presenting, reveal);
    }
    const addressable = store.ready && store.settled && broken !== "pending" && !same(broken, store.state);
    if (addressable) {
      broken = null;
      host.address.write(store.view.query);
    }
    keep(addressable ? store.view.query : (kept?.query ?? ""));
  }

  /** @param {string} query */
  function keep(query) {
    const { saved } = store;
    if (!saved) return;
    if (saved.history === kept?.saved.history && same([saved.requests, query], [kept.saved.requests, kept.query]))
      return;
    kept = { saved, query };
    host.memory.write("store", kept);
    host.publish?.({ state: saved.history.now.state, requests: saved.requests });
  }
}
