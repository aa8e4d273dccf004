/** What makes a lab the ordinal lab. */
/** @import { Lab } from "../lab.js" */
/** @import { OrdinalState, Switch } from "../messages.js" */
/** @import { LabDefinition, OrdinalTypes } from "../types.js" */
import { askForText } from "../dialog.js";
import { button, checkbox, dataOf, segments } from "../dom.js";
import { refresh } from "../refresh.js";
import { colourOf } from "./fields.js";
import { shadeStrips, strip } from "./strip.js";
import { canDragItems, itemKey, system } from "./system.js";

/** @type {Array<{label: string, value: OrdinalState["view"]}>} */
const VIEWS = [
  { label: "One prediction", value: "one" },
  { label: "A system", value: "system" },
];
/** @type {Switch} */
const EDIT_AS = {
  label: "Edit as",
  field: "as_matrix",
  options: [
    { label: "Items", value: false },
    { label: "Matrix", value: true },
  ],
};

/** @type {LabDefinition<OrdinalTypes>} */
export const ordinal = {
  name: "ordinal",

  drawEditor(lab) {
    const { store } = lab;
    const { view, matrix, names } = store.state;
    lab.element.dataset.view = view;
    const colours = names.map((_, index) => colourOf(store, index));
    refresh(lab.editor, [store.state, colours], () =>
      view === "system" && matrix ? system(store, matrix) : strip(lab),
    );
    shadeStrips(lab.editor, store.shown.state);
  },

  lift(element, { store }) {
    const { state } = store;
    const { lift: what = "", item, key = "" } = element.dataset;
    const home = dataOf(element, "class");
    const others = state.names.map((_, index) => index + 1).filter((number) => number !== Number(home));
    /** @param {(number: number) => Partial<OrdinalState>} patch */
    const options = (patch) => Object.fromEntries(others.map((number) => [number, patch(number)]));
    const { matrix } = state;
    if (what !== "item" || !matrix) {
      return {
        home,
        key,
        name: what === "gold" ? "gold" : "the prediction",
        options: options((number) => ({ [what]: number })),
        hint: "Drop it on another class.",
      };
    }
    const gold = Number(item) - 1;
    /** @param {number} to */
    const moved = (to) =>
      matrix[gold].map((count, at) => count + Number(at + 1 === to) - Number(at + 1 === Number(home)));
    return {
      home,
      key,
      name: `an item whose gold is ${state.names[gold]}`,
      keyAfter: (to) => itemKey(gold, Number(to) - 1, 0),
      options: options((to) => ({ matrix: matrix.with(gold, moved(to)) })),
      hint: "Drop it on another class.",
    };
  },

  hint: (state) =>
    state.view === "one"
      ? "Drag the prediction or the gold to another class, or drag an edge to resize a class."
      : canDragItems(state) && !state.as_matrix
        ? "Drag an item to change its prediction. Its colour and name are its gold class."
        : "Type in a cell to change how many items of that gold class get that prediction.",

  isPinned: (state) => Boolean(state.view === "one" ? state.pinned : state.pinned_matrix),
  pin: (state, on) =>
    state.view === "one"
      ? { pinned: on ? state.sizes : null }
      : { pinned_matrix: on ? state.matrix : null, pinned_values: null },

  toolFacts: (state) => [state.view, Boolean(state.reference), ordinal.isPinned(state)],
  tools(lab) {
    const { store } = lab;
    const { view, reference } = store.state;
    /** @param {boolean} on */
    const useReference = (on) => store.edit(({ sizes }) => ({ reference: on ? sizes : null }));
    const rare = [
      button("Type…", () => lab.whenCurrent(() => typeClasses(lab))),
      button("Add class", () => store.attempt({ kind: "add" })),
      view === "system" &&
        checkbox("Reference", Boolean(reference), useReference, {
          title:
            "Take the class sizes that weigh an error from a reference set, such as training data, and not from the gold",
        }),
    ];
    return { common: segments("View", VIEWS, view, (view) => store.attempt({ kind: "view", view })), rare };
  },

  editorSwitches: (state) => (state.view === "system" && canDragItems(state) ? [EDIT_AS] : []),
};

/** @param {Lab<OrdinalTypes>} lab */
function typeClasses({ root, store }) {
  const { names, sizes, values, matrix } = store.view.editor.typed;
  /** @type {Record<string, {label: string, value?: string, rows?: number}>} */
  const counts =
    store.state.view === "one"
      ? { sizes: { label: "Sizes, with commas", value: sizes } }
      : {
          matrix: { label: "Confusion matrix: a line for each gold class", value: matrix, rows: 6 },
          values: { label: "The numbers that stand for the classes (or leave empty)", value: values },
        };
  askForText(root, {
    title: "Type or paste the classes",
    fields: {
      ...counts,
      names: { label: "Names, lowest first, with commas (or leave empty)", value: names },
    },
    action: "Put in the lab",
    submit: (fields) => store.request({ kind: "type", fields }),
  });
}
