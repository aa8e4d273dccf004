/** Rebuilding part of a page without disturbing what the user is doing there. */
/** @import { Child } from "./types.js" */
import { byKey, closest, fill } from "./dom.js";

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
    if (control && !closest(control, "[data-lift]")) pressed.set(control, new Map());
  };
  const release = () => {
    for (const [control, rebuilds] of pressed) {
      setTimeout(() => {
        pressed.delete(control);
        rebuilds.forEach((rebuild) => rebuild());
      });
    }
  };
  root.addEventListener("pointerdown", press, options);
  for (const type of ["pointerup", "pointercancel"]) document.addEventListener(type, release, options);
}

/**
 * Rebuild `element` only when `data` has changed. Focus returns to the node with the same data-key.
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
  const active = document.activeElement;
  const focused = active instanceof HTMLElement && element.contains(active) ? active : null;
  const carryOn = focused instanceof HTMLInputElement && focused.type === "text" ? pauseTyping(focused) : null;
  fill(element, build(data));
  const successor = focused && byKey(element, focused.dataset.key);
  successor?.focus({ preventScroll: true });
  if (successor instanceof HTMLInputElement) carryOn?.(successor);
  return true;
}

/**
 * Text that is half typed moves to the new box, and must not be submitted by the old one losing focus.
 * @param {HTMLInputElement} box
 */
function pauseTyping(box) {
  const { value, selectionStart, selectionEnd } = box;
  const unsent = value !== box.defaultValue;
  box.defaultValue = value;
  return (/** @type {HTMLInputElement} */ successor) => {
    if (unsent) successor.value = value;
    successor.setSelectionRange(selectionStart, selectionEnd);
  };
}
