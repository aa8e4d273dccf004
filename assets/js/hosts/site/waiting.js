/** What a link can show of itself while it waits for Python, which alone can read it properly. */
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
 * @param {boolean} isEdited Whether the tab holds edits of its own, which may be newer than the address.
 */
export function showWaiting(main, isEdited) {
  stopWaiting();
  main.append(waitingCard(isEdited));
  document.documentElement.classList.add(WAITING);
}

export function stopWaiting() {
  document.querySelector(".waiting")?.remove();
  document.documentElement.classList.toggle(WAITING, false);
}

/** @param {boolean} isEdited */
function waitingCard(isEdited) {
  const fields = new URLSearchParams(isEdited ? "" : location.search);
  const lines = Object.entries(SHOWN).flatMap(([name, label]) => {
    const text = fields.get(name);
    return text ? [h("dt", {}, tr(label)), h("dd", {}, /text/.test(name) ? text : text.replace(/ ?\| ?/g, " | "))] : [];
  });
  const kept = isEdited && h("p", {}, tr("Your edits are kept."));
  return h(".waiting", {}, h("p", {}, tr("This opens as soon as the scorer has loaded.")), kept, h("dl", {}, lines));
}
