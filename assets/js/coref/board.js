/** Gold and system as rows of clusters. */
/** @import { Lab } from "../lab/lab.js" */
/** @import { Board } from "../messages.js" */
/** @import { Child, CorefTypes } from "../types.js" */
/** @import { Side } from "./moves.js" */
/** @import { Styles } from "./styles.js" */
import { checkbox, command, dataOf, h } from "../ui/dom.js";
import { tr } from "../ui/language.js";
import { refresh } from "../ui/refresh.js";
import { letterWidth } from "../ui/width.js";
import { arrowRow } from "./arrows.js";
import { renameMention } from "./forms.js";
import { markingMode, markingTools, markOnRelease } from "./marking.js";
import { absent, NEW, remove, targetKey, TRAY } from "./moves.js";
import { passage } from "./passage.js";
import { fillOf, stylesOf } from "./styles.js";

const CROWDED = 16;
const LONG_TEXT = 200;
const IN_THE_LAB = /** @type {const} */ (["gold", "system", "pinned"]);
const IN_A_STEP = /** @type {const} */ (["gold", "pinned", "system"]);

/** @param {Lab<CorefTypes>} lab */
export function drawBoard(lab) {
  const { state, view } = lab.store;
  const { system, pinned, text } = state;
  const styles = stylesOf(lab);
  const { parts, system_parts: systemParts } =
    view.editor.passage.text === text ? view.editor.passage : { parts: [text], system_parts: null };
  const marking = markingMode(lab);
  const sides = [state.gold, system, pinned, state.gold_links, state.system_links, state.pinned_links];
  refresh(
    lab.editor,
    [
      sides,
      state.drop_singletons,
      styles.clusterNames,
      [...styles.mentions],
      styles.isUndecided,
      parts,
      systemParts,
      marking,
    ],
    () => {
      const { inStep } = lab;
      const onkeydown = (/** @type {KeyboardEvent} */ event) => inStep || editByKey(lab, event);
      const words = (/** @type {Side} */ side) =>
        passage((side === "system" && systemParts) || parts, state, side, styles, !marking && lab.may(side));
      // The text comes once, unless the sides' spans differ. In the lab its words can be dragged to either side.
      const inRows = Boolean(systemParts) && !state.gold_links;
      const movable = !marking && lab.may("words") && !state.gold_links;
      const above =
        text &&
        !inRows &&
        h(".worded-line", {}, passage(parts, state, "gold", styles, movable), movable && markingTools(lab));
      /** @type {Record<Side | "pinned", string>} */
      const titles = {
        gold: tr("Gold"),
        system: pinned ? tr("System B") : tr("System"),
        pinned: inStep ? tr("System A") : tr("Pinned A"),
      };
      /** @param {Side | "pinned"} side */
      function rowOf(side) {
        if (side === "pinned" && !pinned) return null;
        if (state.gold_links) return arrowRow(state, side, titles[side], styles, side !== "pinned" && lab.may(side));
        if (side === "pinned") return pinnedRow(lab, titles.pinned, pinned ?? [], styles);
        const line =
          side === "gold" ? [words(side), !marking && lab.may("words") && markingTools(lab)] : !marking && words(side);
        return row(lab, side, titles[side], styles, inRows && line);
      }
      return h(
        ".board",
        {
          class: state.gold_links ? null : [density(state), inRows && "worded", marking && "marks"],
          onkeydown,
          onmousedown: (event) => markOnRelease(lab, event),
        },
        marking && markingTools(lab),
        above,
        (inStep ? IN_A_STEP : IN_THE_LAB).map(rowOf),
        inStep && lab.may("singletons") && singletonsBox(lab),
      );
    },
  );
}

/** @param {Lab<CorefTypes>} lab */
export function singletonsBox({ store, glossary }) {
  return checkbox("Drop singletons", store.state.drop_singletons, (on) => store.edit({ drop_singletons: on }), {
    "data-meaning": glossary.entry("singleton"),
  });
}

/**
 * @param {Lab<CorefTypes>} lab
 * @param {KeyboardEvent} event
 */
function editByKey(lab, { key, repeat, target }) {
  const name = dataOf(/** @type {Element} */ (target), "mention");
  // The focus moves on after a delete, so a key that is held down would empty the board.
  if (!name || repeat) return;
  if (key === "Delete" || key === "Backspace") lab.store.edit((state) => remove(state, name));
  if (key === "F2") renameMention(lab, name);
}

/** @param {Board} board */
function density({ mentions, system, text }) {
  const letters = letterWidth(mentions.join(""));
  if (mentions.length > CROWDED || letters > 60 || text.length > LONG_TEXT) return "dense";
  return mentions.length + system.length > CROWDED || letters > 36 ? "snug" : "";
}

/**
 * @param {Lab<CorefTypes>} lab
 * @param {Side} side
 * @param {string} title
 * @param {Styles} styles
 * @param {Child} words
 */
function row(lab, side, title, styles, words) {
  const { state } = lab.store;
  const live = lab.may(side);
  const chips = (/** @type {string[]} */ names) => names.map((name) => chip(side, name, styles, live));
  const lacking = styles.isUndecided ? [] : absent(state, side).filter((name) => !styles.mentions.get(name)?.paired);
  const clusters = state[side].map((names, index) => {
    const name = styles.clusterNames[side][index];
    const dropped = state.drop_singletons && names.length === 1;
    return h(
      ".cluster",
      {
        class: dropped && "dropped",
        "data-cluster": index,
        "data-target": targetKey(side, index),
        "data-name": tr("into {name}", { name }),
        "data-lift": live && "cluster",
        "data-key": `${side} cluster ${names[0]}`,
        title: dropped
          ? tr("A singleton, left out of the scores")
          : live && tr("Drag {name} onto another cluster to merge them", { name }),
      },
      live
        ? h(
            "button.handle",
            {
              type: "button",
              "data-key": `${side} handle ${names[0]}`,
              "aria-label": tr("{side} cluster {name}", { side: title, name }),
            },
            name,
          )
        : h("b.handle", {}, name),
      chips(names),
    );
  });
  return h(
    ".side",
    { "data-side": side, role: "group", "aria-label": title },
    h(".title", {}, lab.glossary.explain(title)),
    words && h(".worded-line", {}, words),
    h(
      ".clusters",
      {},
      clusters,
      live &&
        h(
          ".place.new",
          {
            "data-target": targetKey(side, NEW),
            "data-name": tr("new cluster"),
            title: tr("Drop a mention here to start a cluster"),
          },
          h("span", {}, tr("new")),
        ),
      (live || lacking.length > 0) &&
        h(
          ".place.tray",
          {
            "data-target": targetKey(side, TRAY),
            "data-name": side === "gold" ? tr("out of gold") : tr("out of system"),
          },
          h("span", {}, side === "gold" ? tr("not in gold") : tr("not in system")),
          chips(lacking),
        ),
    ),
  );
}

/**
 * @param {Side} side
 * @param {string} name
 * @param {Styles} styles
 * @param {boolean} live
 */
function chip(side, name, styles, live) {
  return h(
    live ? "button.chip" : "span.chip",
    {
      type: live && "button",
      "data-mention": name,
      "data-badge": side === "system" && styles.mentions.get(name)?.badge,
      "data-lift": live && "mention",
      "data-key": `${side} mention ${name}`,
      title: name,
      style: fillOf(styles, name),
    },
    name,
  );
}

/**
 * @param {Lab<CorefTypes>} lab
 * @param {string} title
 * @param {string[][]} pinned
 * @param {Styles} styles
 */
function pinnedRow(lab, title, pinned, styles) {
  const { store, glossary } = lab;
  const clusters = pinned.map((names) =>
    h(
      ".cluster",
      {},
      names.map((name) => h("span.chip", { title: name, style: fillOf(styles, name) }, name)),
    ),
  );
  const swap =
    lab.may("pinned") &&
    command("Swap A and B", () => store.edit((state) => ({ pinned: state.system, system: pinned })));
  return h(".side.pinned", {}, h(".title", {}, glossary.explain(title)), h(".clusters", {}, clusters, swap));
}
