/** What makes a lab the coreference lab. */
import { button, h, segments } from "../dom.js";
import { linkDestinations } from "./arrows.js";
import { drawBoard } from "./board.js";
import { addMention, renameMention, typePartitions } from "./forms.js";
import { destinations, remove } from "./moves.js";
import { addSpotlight } from "./spotlight.js";

const WITHOUT_DIRECTION = ["ceaf", "pairs", "blanc", "conll"];

export const coref = {
  name: "coref",
  drawEditor: drawBoard,
  decorate: addSpotlight,

  lift(element, lab) {
    const { store } = lab;
    const { side } = element.closest("[data-side]").dataset;
    const { mention, cluster } = element.dataset;
    if (store.state.gold_links) {
      return { ...linkDestinations(store.state, side, mention), key: element.dataset.key, hint: "Drop it on its antecedent." };
    }
    if (mention === undefined) {
      const names = store.state[side][cluster];
      const hint = "Drop it on another cluster to merge them.";
      return { ...destinations(store.state, side, names), key: `${side} mention ${names[0]}`, hint };
    }
    return {
      ...destinations(store.state, side, [mention]),
      key: element.dataset.key,
      name: mention,
      hint: "Each place shows what the drop would do to F1.",
      actions: [
        ["Rename", () => renameMention(lab, mention)],
        ["Delete", () => store.edit(remove(store.state, mention))],
      ],
    };
  },

  isPinned: (state) => Boolean(state.pinned),
  pin: (state, on) => ({ pinned: on ? state.system : null, pinned_links: on ? state.system_links : null }),

  toolFacts: (state) => [state.drop_singletons, Boolean(state.pinned)],
  tools(lab) {
    const { store } = lab;
    const onchange = ({ target }) => store.edit({ drop_singletons: target.checked });
    return [
      button("Type…", () => typePartitions(lab)),
      button("Open files…", lab.link.openFiles),
      button("Add mention", () => addMention(lab)),
      h("label", {}, h("input", { type: "checkbox", "data-key": "singletons", checked: store.state.drop_singletons, onchange }), "Drop singletons"),
    ];
  },

  switchFacts: (state) => [state.direction, state.variant],
  switches({ store }, topic) {
    if (WITHOUT_DIRECTION.includes(topic)) return null;
    const choose = (direction) => store.edit({ direction });
    return segments("The graphs show", { recall: "Recall", precision: "Precision" }, store.state.direction, choose);
  },

  panelSwitch(topic, { store }) {
    const choose = (variant) => store.edit({ variant });
    return topic === "ceaf" && segments("Similarity", { ceafm: "φ3", ceafe: "φ4" }, store.state.variant, choose);
  },

  /** Both CEAF rows of the scoreboard open the one CEAF graph. */
  enlarge(topic, store) {
    if (topic !== "ceafm" && topic !== "ceafe") return topic;
    store.edit({ variant: topic });
    return "ceaf";
  },
};
