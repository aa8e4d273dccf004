/** A lab as a page of its own: a toolbar, and an address that holds the state. */
/** @import { LabMessage } from "./messages.js" */
/** @import { Saved } from "./store.js" */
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
  const presenting = new Presenting(root, host, (on) => reveal(!on));
  const reveal = (/** @type {boolean} */ revealed) => (presenting.reveal(revealed), draw());
  onStepKey(root, host, (by) => presenting.on && reveal(by > 0));
  /**
   * A link that failed stays in the address bar, where it can be mended, until the next edit.
   * @type {unknown}
   */
  let broken = null;

  if (kept) store.resume(kept.saved);
  host.address.watch(async (query) => {
    if (!(kept && [kept.query, ""].includes(query))) {
      broken = "pending";
      broken = (await store.attempt({ kind: "link", query })) ? null : store.state;
    }
    draw();
  });

  function draw() {
    if (host.signal.aborted) return;
    if (store.ready) {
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
