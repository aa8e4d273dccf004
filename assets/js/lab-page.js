/** A lab as a page of its own: a toolbar, and an address that holds the state. */
/** @import { LabMessage } from "./messages.js" */
/** @import { Host, LabDefinition, LabReply, LabTypes } from "./types.js" */
import { h } from "./dom.js";
import { onStepKey } from "./keys.js";
import { Lab } from "./lab.js";
import { Presenting } from "./presenting.js";
import { same } from "./same.js";
import { Store } from "./store.js";
import { drawToolbar } from "./toolbar.js";

/**
 * @template {LabTypes} T
 * @param {LabDefinition<T>} definition @param {HTMLElement} root @param {Host<LabMessage, LabReply>} host
 */
export function labPage(definition, root, host) {
  const saved = host.memory.read("store");
  /** @type {Store<T>} */
  const store = new Store((message) => host.ask(message), draw, saved);
  const toolbar = h(".toolbar");
  root.append(toolbar);
  const lab = new Lab(definition, root, store, host);
  const presenting = new Presenting(root, host, (on) => reveal(!on));
  const reveal = (/** @type {boolean} */ revealed) => (presenting.reveal(revealed), draw());
  onStepKey(root, host, (by) => presenting.on && reveal(by > 0));
  /**
   * A link that failed stays in the address bar, where it can be mended, until the next edit.
   * @type {unknown}
   */
  let broken = null;

  host.address.watch(async (query) => {
    if (!query && (saved || store.ready)) return store.sync();
    broken = "pending";
    const worked = await store.attempt({ kind: "link", query });
    broken = worked ? null : store.state;
    draw();
  });

  function draw() {
    if (!store.ready) return;
    drawToolbar(toolbar, lab, presenting, reveal);
    lab.draw();
    if (store.settled && broken !== "pending" && !same(broken, store.state)) {
      broken = null;
      host.address.write(store.view.query);
      host.memory.write("store", store.saved);
    }
  }
}
