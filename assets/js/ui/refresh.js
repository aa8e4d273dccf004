/** Rebuilding part of a page without disturbing what the user is doing there. */
/** @import { Child } from "../types.js" */
import { closest, fill } from "./dom.js";
import { markPlace } from "./focus.js";

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();
/**
 * For each control that is pressed down, the rebuilds that wait for its release.
 * @type {Map<Element, Map<Element, () => void>>}
 */
const pressed = new Map();

/**
 * Replacing a button between its press and its release would lose the click.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function guardClicks(root, signal) {
  const options = { signal, capture: true };
  const press = (/** @type {Event} */ { target }) => {
    const control = closest(target, "button, a, label");
    if (control && !closest(control, "[data-lift]")) pressed.set(control, new Map(pressed.get(control)));
  };
  // A label acts only after its click, and a release may bring no click at all.
  const release = () => pressed.forEach((rebuilds, control) => setTimeout(() => letGo(control, rebuilds)));
  // A busy browser puts timers off, so a button does not wait for that one.
  const click = () => pressed.forEach((rebuilds, control) => control.matches("button") && letGo(control, rebuilds));
  root.addEventListener("click", click, { signal });
  root.addEventListener("pointerdown", press, options);
  for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, release, options);
}

/** @param {Element} control @param {Map<Element, () => void>} rebuilds Those of a press that may be over already. */
function letGo(control, rebuilds) {
  if (pressed.get(control) !== rebuilds) return;
  pressed.delete(control);
  rebuilds.forEach((rebuild) => rebuild());
}

/**
 * Rebuild `element` only when `data` has changed.
 * @template Data
 * @param {HTMLElement} element @param {Data} data @param {(data: Data) => Child} build
 * @returns {boolean} Whether it was rebuilt.
 */
export function refresh(element, data, build) {
  const rebuilds = [...pressed].find(([control]) => element.contains(control))?.[1];
  if (rebuilds) {
    rebuilds.set(element, () => refresh(element, data, build));
    return false;
  }
  const signature = JSON.stringify([data]);
  if (shown.get(element) === signature) return false;
  shown.set(element, signature);
  const returnToPlace = markPlace(element);
  fill(element, build(data));
  returnToPlace();
  return true;
}
