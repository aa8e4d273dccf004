/** Streamlit calls `render` whenever the server has new data for the component. */
import { h } from "./dom.js";

const lab = (name) => async (root, link) => {
  const [{ labPage }, kinds] = await Promise.all([import("./lab-page.js"), import(`./${name}/kind.js`)]);
  return labPage(kinds[name], root, link);
};

const PAGES = {
  coref: lab("coref"),
  ordinal: lab("ordinal"),
  gallery: async (root, link) => (await import("./gallery.js")).gallery(root, link),
  lessons: async (root, link) => (await import("./lessons/page.js")).lessonsPage(root, link),
};

const mounted = new WeakMap();
// Never restarts, so that an answer to a page's earlier visit cannot pass for a new one.
let revision = 0;

export async function render(component) {
  const { parentElement, data } = component;
  if (!mounted.has(parentElement)) mounted.set(parentElement, mount(component));
  const host = mounted.get(parentElement);
  host.component = component;
  (await host.page).receive(data);
}

function mount(component) {
  const root = h(".ws");
  component.parentElement.append(root);
  const lifetime = new AbortController();
  const host = { component };
  const link = {
    /** Aborts when the user leaves the page; pass it to listeners on the document. */
    signal: lifetime.signal,
    send(message) {
      host.component.setStateValue("message", { ...message, revision: ++revision });
      return revision;
    },
    openFiles: () => host.component.setTriggerValue("open", true),
  };
  const watcher = new ResizeObserver(() => root.isConnected || lifetime.abort());
  watcher.observe(root);
  lifetime.signal.addEventListener("abort", () => watcher.disconnect());
  host.page = PAGES[component.data.page](root, link);
  return host;
}
