/** What makes a lab the coreference lab. */
/** @import { Lab } from "../lab/lab.js" */
/** @import { Board } from "../messages.js" */
/** @import { CorefTypes, Held, LabDefinition } from "../types.js" */
import { checkbox, command, dataOf } from "../ui/dom.js";
import { tr, translatable } from "../ui/language.js";
import { linkDestinations } from "./arrows.js";
import { drawBoard, singletonsBox } from "./board.js";
import { addMention, pasteText, renameMention, typePartitions } from "./forms.js";
import { markingMode } from "./marking.js";
import { destinations, remove } from "./moves.js";

/** @param {Lab<CorefTypes>} lab */
const sentenceButton = (lab) => command("Your sentence…", () => pasteText(lab));

/** @param {Lab<CorefTypes>} lab */
const typeButton = (lab) => command("Type…", () => lab.whenCurrent(() => typePartitions(lab)));

/** Most answers are a few slips away from gold. @param {Lab<CorefTypes>} lab */
const copyGoldButton = ({ store }) =>
  command(
    "Copy gold",
    () => store.edit(({ gold, gold_links: links }) => ({ system: gold, system_links: links, rank: 1 })),
    {
      title: tr("Start the system's answer again from gold's clusters"),
    },
  );

/** @param {string[][]} side */
const isGrouped = (side) => side.some((cluster) => cluster.length > 1);

/** @type {LabDefinition<CorefTypes>} */
export const coref = {
  name: "coref",
  drawEditor: drawBoard,

  lift(element, lab) {
    const { store } = lab;
    const onSide = dataOf(element, "side");
    const side = onSide === "gold" ? "gold" : "system";
    const { word, mention = word, cluster } = element.dataset;
    if (mention === undefined) {
      const names = store.state[side][Number(cluster)];
      const hint = tr("Drop it on another cluster to merge them.");
      return {
        ...destinations(store.state, side, names),
        key: `${side} mention ${names[0]}`,
        name: names.join(", "),
        hint,
      };
    }
    /** @type {Held<Board>["actions"]} */
    const actions = lab.inStep
      ? []
      : [
          [translatable("Rename"), () => renameMention(lab, mention)],
          [translatable("Delete"), () => store.edit((state) => remove(state, mention))],
        ];
    const [places, hint] = store.state.gold_links
      ? [
          linkDestinations(store.state, side, mention),
          tr("Drop it on its antecedent: any mention that does not lead back to it."),
        ]
      : [destinations(store.state, side, [mention]), tr("Drop it on a cluster, or on one of its words.")];
    // A word of the one sentence belongs to both sides.
    if (!onSide) Object.assign(places.options, destinations(store.state, "gold", [mention]).options);
    return { ...places, key: `${side} mention ${mention}`, name: mention, hint, actions };
  },

  hint(lab) {
    const { mentions, gold_links: arrows } = lab.store.state;
    if (!mentions.length || !(lab.may("system") || lab.may("gold"))) return "";
    const drag = arrows
      ? tr("Drag a mention onto its antecedent.")
      : tr("Drag a mention to move it, or a cluster by its ⠿ to merge it.");
    return lab.inStep
      ? drag
      : `${drag}${lab.store.view.between_sentences}${tr("Click a mention to rename or delete it.")}`;
  },

  nextToDo(lab) {
    const { text, mentions, gold, system, gold_links: arrows } = lab.store.state;
    const isAuthors = lab.inStep && lab.may("words");
    if (!isAuthors || !text || arrows || markingMode(lab) || mentions.length < 2 || isGrouped(system)) return "";
    return isGrouped(gold)
      ? tr("When gold is grouped, click Copy gold. Then drag in the System row, to make its mistakes.")
      : tr("Now group gold: in the text, drag each mention onto another that means the same thing.");
  },

  isPinned: (state) => Boolean(state.pinned),
  pin: (state, on) => ({ pinned: on ? state.system : null, pinned_links: on ? state.system_links : null }),

  ownCase: (lab) => [sentenceButton(lab), typeButton(lab), copyGoldButton(lab)],
  toolFacts: (state) => [state.drop_singletons, Boolean(state.pinned), state.letters],
  tools(lab) {
    const { store, host } = lab;
    const rare = [
      typeButton(lab),
      host.openFiles &&
        command("Open files…", () => host.openFiles?.(), { title: tr("Put a document from your files on the board") }),
      command("Add mention", () => addMention(lab)),
      singletonsBox(lab),
      checkbox("K, R", store.state.letters === "KR", (on) => store.edit({ letters: on ? "KR" : "GS" }), {
        "data-meaning": tr("Write gold's clusters as K (key) and the system's as R (response), as the papers do."),
      }),
    ];
    return { common: sentenceButton(lab), rare };
  },
};
