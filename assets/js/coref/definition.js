/** What makes a lab the coreference lab. */
/** @import { CorefTypes, LabDefinition } from "../types.js" */
import { button, checkbox, dataOf } from "../dom.js";
import { linkDestinations } from "./arrows.js";
import { drawBoard } from "./board.js";
import { addMention, renameMention, typePartitions } from "./forms.js";
import { destinations, remove } from "./moves.js";
import { addSpotlight } from "./spotlight.js";

/** @type {LabDefinition<CorefTypes>} */
export const coref = {
  name: "coref",
  drawEditor: drawBoard,
  decorate: addSpotlight,

  lift(element, lab) {
    const { store } = lab;
    const side = dataOf(element, "side") === "gold" ? "gold" : "system";
    const { mention, cluster, key = "" } = element.dataset;
    if (mention === undefined) {
      const names = store.state[side][Number(cluster)];
      const hint = "Drop it on another cluster to merge them.";
      return { ...destinations(store.state, side, names), key: `${side} mention ${names[0]}`, hint };
    }
    if (store.state.gold_links) {
      return { ...linkDestinations(store.state, side, mention), key, hint: "Drop it on its antecedent." };
    }
    return {
      ...destinations(store.state, side, [mention]),
      key,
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
    const { store, host } = lab;
    return [
      button("Type…", () => typePartitions(lab)),
      host.openFiles && button("Open files…", () => host.openFiles?.()),
      button("Add mention", () => addMention(lab)),
      checkbox("Drop singletons", store.state.drop_singletons, (on) => store.edit({ drop_singletons: on })),
    ];
  },
};
