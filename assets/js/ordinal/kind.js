/** What makes a lab the ordinal lab. */
import { ask } from "../dialog.js";
import { button, h, refresh, segments } from "../dom.js";
import { strip } from "./strip.js";
import { canDragItems, itemKey, system } from "./system.js";

export const ordinal = {
  name: "ordinal",

  drawEditor(lab) {
    const { state } = lab.store;
    lab.element.dataset.view = state.view;
    refresh(lab.editor, state, () => (state.view === "one" ? strip(lab) : system(lab)));
  },

  lift(element, { store }) {
    const { state } = store;
    const { lift: what, item, key } = element.dataset;
    const home = element.closest("[data-class]").dataset.class;
    const others = state.names.map((_, index) => String(index + 1)).filter((number) => number !== home);
    const options = (patch) => Object.fromEntries(others.map((number) => [number, patch(Number(number))]));
    if (what !== "item") {
      return { home, key, options: options((number) => ({ [what]: number })), hint: "Each class shows what the drop would give." };
    }
    const gold = item - 1;
    const moved = (to) => state.matrix[gold].map((count, at) => count + (at === to - 1) - (at === home - 1));
    return {
      home,
      key,
      keyAfter: (to) => itemKey(gold, to - 1, 0),
      options: options((to) => ({ matrix: state.matrix.with(gold, moved(to)) })),
      hint: "Each class shows what the drop would change.",
    };
  },

  isPinned: (state) => Boolean(state.view === "one" ? state.pinned : state.pinned_matrix),
  pin: (state, on) => (state.view === "one" ? { pinned: on ? state.sizes : null } : { pinned_matrix: on ? state.matrix : null, pinned_values: null }),

  toolFacts: (state) => [state.view, Boolean(state.reference), ordinal.isPinned(state)],
  tools(lab) {
    const { store } = lab;
    const { view, reference } = store.state;
    const onchange = ({ target: { checked } }) => store.editWhenAnswered(({ sizes }) => ({ reference: checked ? sizes : null }));
    return [
      segments("View", { one: "One prediction", system: "A system" }, view, (view) => store.attempt({ kind: "view", view })),
      button("Type…", () => type(lab)),
      button("Add class", () => store.attempt({ kind: "add" })),
      view === "system" &&
        h(
          "label",
          { title: "Take CEM's class sizes from a reference set, such as training data, and not from the gold" },
          h("input", { type: "checkbox", "data-key": "reference", checked: Boolean(reference), onchange }),
          "Reference",
        ),
    ];
  },

  switchFacts: (state) => [state.as_matrix, state.view, canDragItems(state)],
  switches({ store }, topic) {
    const { state } = store;
    if (topic || state.view === "one" || !canDragItems(state)) return null;
    const choose = (how) => store.edit({ as_matrix: how === "matrix" });
    return segments("Edit as", { items: "Items", matrix: "Matrix" }, state.as_matrix ? "matrix" : "items", choose);
  },
};

function type({ root, store }) {
  const { names, sizes, values, matrix } = store.view.typed;
  const counts =
    store.state.view === "one"
      ? { sizes: { label: "Sizes, with commas", value: sizes } }
      : {
          matrix: { label: "Confusion matrix: a line for each gold class", value: matrix, rows: 6 },
          values: { label: "The numbers that stand for the classes (or leave empty)", value: values },
        };
  ask(root, {
    title: "Type or paste the classes",
    fields: { ...counts, names: { label: "Names, lowest first (or leave empty); quote a name with spaces", value: names } },
    action: "Put in the lab",
    submit: (fields) => store.request({ kind: "type", fields }),
  });
}
