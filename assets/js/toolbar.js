/** The row of controls above a lab. */
import { copyable, openDialog } from "./dialog.js";
import { button, h, refresh } from "./dom.js";
import { openExport } from "./export.js";

export function drawToolbar(element, lab, presenting, reveal) {
  const { kind, store } = lab;
  const { examples, example, edited } = store.view;
  const facts = [presenting.on, presenting.revealed, example, edited, store.past.length > 0, store.future.length > 0, kind.toolFacts(store.state)];
  const whilePresenting = () => [
    button(presenting.revealed ? "Hide scores" : "Reveal scores", () => reveal(!presenting.revealed), { "data-key": "Reveal" }),
    h(".spacer"),
    presenting.button(),
  ];
  const whileEditing = () => [
    picker(store, examples, example, edited),
    kind.tools(lab),
    h(".spacer"),
    historyButtons(store),
    pinButton(lab),
    button("Share", () => share(lab)),
    button("Export", () => openExport(lab)),
    presenting.button(),
  ];
  refresh(element, facts, presenting.on ? whilePresenting : whileEditing);
}

function picker(store, examples, chosen, edited) {
  const title = examples.find(({ id }) => id === chosen)?.title;
  return h(
    "select",
    {
      "aria-label": "Example",
      "data-key": "Example",
      onchange: ({ target }) => store.attempt({ kind: "example", id: target.value }),
    },
    edited && h("option", { value: "", selected: true, disabled: true }, title ? `${title} (edited)` : "Pick an example"),
    examples.map(({ id, title }) => h("option", { value: id, selected: !edited && id === chosen }, title)),
  );
}

export function historyButtons(store) {
  return [
    button("Undo", () => store.undo(), { disabled: !store.past.length, title: "Ctrl+Z" }),
    button("Redo", () => store.redo(), { disabled: !store.future.length, title: "Ctrl+Shift+Z" }),
    button("Reset", () => store.reset()),
  ];
}

function pinButton({ kind, store }) {
  const pinned = kind.isPinned(store.state);
  return button(pinned ? "Unpin A" : "Pin as A", () => store.editWhenAnswered((state) => kind.pin(state, !pinned)), {
    "data-key": "Pin",
    title: pinned ? null : "Keep this as A, and compare your edits with it",
  });
}

function share({ root, store }) {
  const link = `${location.origin}${location.pathname}?${store.view.query}`;
  const help = "This link holds everything on the screen. It opens on any machine that can reach this address.";
  openDialog(root, "Share", h(".stack", {}, h("p", {}, help), copyable("link", link)));
}
