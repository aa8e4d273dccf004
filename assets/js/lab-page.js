/** A lab as a page of its own: a toolbar, and an address that holds the state. */
import { Address } from "./address.js";
import { h, same } from "./dom.js";
import { Lab } from "./lab.js";
import { onStepKey, Presenting } from "./presenting.js";
import { Store } from "./store.js";
import { drawToolbar } from "./toolbar.js";

// Modules outlive a page switch, and so does each lab's undo history.
const stores = {};
const opened = new Set();

export function labPage(kind, root, link) {
  const store = (stores[kind.name] ??= new Store());
  const toolbar = h(".toolbar");
  root.append(toolbar);
  root.classList.add("fills-screen");
  store.connect(link, draw);
  const lab = new Lab(kind, root, store, link);
  const presenting = new Presenting(root, link.signal, (on) => reveal(!on));
  const reveal = (revealed) => (presenting.reveal(revealed), draw());
  onStepKey(link.signal, (by) => presenting.on && reveal(by > 0));
  // A link that failed stays in the address bar, where it can be mended, until the next edit.
  let broken = null;
  let run = null;

  const address = new Address(async (query) => {
    if (!query && store.state) return store.sync();
    broken = "pending";
    const worked = await store.attempt({ kind: "link", query: query || address.remembered });
    broken = worked ? null : store.state;
    draw();
  });

  function draw() {
    if (!store.view || !store.state) return;
    drawToolbar(toolbar, lab, presenting, reveal);
    lab.draw();
    if (store.settled && broken !== "pending" && !same(broken, store.state)) {
      broken = null;
      address.write(store.view.query);
      address.remember();
    }
  }

  addEventListener("popstate", () => address.read(), { signal: link.signal });
  return {
    receive(data) {
      if (data.run !== run) address.read();
      run = data.run;
      if (data.incoming && !opened.has(data.incoming.id)) {
        opened.add(data.incoming.id);
        store.attempt({ kind: "link", query: data.incoming.query });
      }
      store.receive(data.reply);
    },
  };
}
