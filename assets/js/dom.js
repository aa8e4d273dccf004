/** An element. Children are nodes or plain text, so a user's text is never read as HTML. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "class") element.classList.add(...[value].flat().filter(Boolean));
    else if (name === "style") Object.entries(value).forEach((rule) => element.style.setProperty(...rule));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, children);
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

const shown = new WeakMap();
const postponed = new Map();
let pressed = null;

// Replacing a button between its press and its release would lose the click.
addEventListener("pointerdown", ({ target }) => (pressed = target.closest?.("button, a, label")), true);
for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    pressed = null;
    setTimeout(() => [...postponed.values()].forEach((rebuild) => rebuild()));
  }, true);
}

/** Rebuild `element` only when `data` has changed. Focus returns to the node with the same data-key. */
export function refresh(element, data, build) {
  const signature = JSON.stringify([data]);
  postponed.delete(element);
  if (shown.get(element) === signature) return false;
  if (element.contains(pressed) && !pressed.closest("[data-lift]")) {
    postponed.set(element, () => refresh(element, data, build));
    return false;
  }
  shown.set(element, signature);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  // Text that is half typed moves to the new box, and must not be submitted by the old one losing focus.
  const typing = focused?.type === "text" && {
    value: focused.value,
    unsent: focused.value !== focused.defaultValue,
    range: [focused.selectionStart, focused.selectionEnd],
  };
  if (typing) focused.defaultValue = focused.value;
  fill(element, build(data));
  const successor = focused?.dataset.key && byKey(element, focused.dataset.key);
  successor?.focus?.({ preventScroll: true });
  if (typing && successor) {
    if (typing.unsent) successor.value = typing.value;
    successor.setSelectionRange(...typing.range);
  }
  return true;
}

export const byKey = (root, key) => [...root.querySelectorAll("[data-key]")].find((node) => node.dataset.key === key);

export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", "data-key": label, onclick, ...attributes }, label);
}

/** A row of buttons of which one is chosen. `options` maps values to labels. */
export function segments(name, options, chosen, choose) {
  return h(
    ".segments",
    { role: "group", "aria-label": name },
    Object.entries(options).map(([value, label]) =>
      button(label, () => choose(value), { "aria-pressed": String(value === chosen) }),
    ),
  );
}

/** Whether a key belongs to a text box or a dialog, and so is no shortcut. */
export const isBusy = (event) =>
  Boolean(
    event.target.closest?.("input:not([type=checkbox]), textarea, select") ||
      document.querySelector("dialog[open], [role=dialog]"),
  );

/** How many times larger than at 1280×720 the page is drawn. */
export const zoom = (element) => parseFloat(getComputedStyle(element.closest(".ws")).fontSize) / 16;
