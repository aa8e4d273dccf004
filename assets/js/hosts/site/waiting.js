/** What a link can show of itself while it waits for Python, which alone can read it properly. */
/** @import { LabMessage } from "../../messages.js" */
import { h } from "../../ui/dom.js";
import { tr, translatable } from "../../ui/language.js";

const SHOWN = {
  text: translatable("Text"),
  names: translatable("Class names"),
  sizes: translatable("Class sizes"),
  matrix: translatable("Matrix"),
  gold: translatable("Gold"),
  gold_text: translatable("Gold"),
  system: translatable("System"),
  system_text: translatable("System"),
  predicted: translatable("Prediction"),
};

// Not a :has() rule, which would restyle the whole page after every change of a graph.
const WAITING = "ws-waiting";

/**
 * The header's progress mark moves onto the card (site.css).
 * @param {HTMLElement} main
 * @param {Partial<LabMessage>} message What waits. With a state, the tab holds edits that may be newer than any link.
 */
export function showWaiting(main, { state, requests = [] }) {
  stopWaiting();
  const link = requests.findLast((request) => "query" in request);
  main.append(waitingCard(Boolean(state), link?.query ?? location.search));
  document.documentElement.classList.add(WAITING);
}

export function stopWaiting() {
  document.querySelector(".waiting")?.remove();
  document.documentElement.classList.toggle(WAITING, false);
}

/** @param {boolean} isEdited @param {string} query */
function waitingCard(isEdited, query) {
  const fields = new URLSearchParams(isEdited ? "" : query);
  const lines = Object.entries(SHOWN).flatMap(([name, label]) => {
    const text = fields.get(name);
    return text ? [h("dt", {}, tr(label)), h("dd", {}, /text/.test(name) ? text : text.replace(/ ?\| ?/g, " | "))] : [];
  });
  const kept = isEdited && h("p", {}, tr("Your edits are kept."));
  return h(".waiting", {}, h("p", {}, tr("This opens as soon as the scorer has loaded.")), kept, h("dl", {}, lines));
}
