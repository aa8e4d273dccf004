/** Modal dialogs. The browser traps focus in them and closes them on Escape. */
import { button, h } from "./dom.js";

export function openDialog(root, title, body, className) {
  const dialog = h(
    "dialog",
    { class: className, "aria-label": title, onclose: () => dialog.remove() },
    h("header", {}, h("h3", {}, title), h(".tools"), button("Close", () => dialog.close())),
    body,
  );
  root.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Ask for text. `fields` maps names to {label, value, rows}. If `submit` rejects, its message shows and
 * the dialog stays open with what was typed.
 */
export function ask(root, { title, help, fields, action, submit }) {
  const problem = h(".ws-alert.error", { role: "alert", hidden: true });
  const inputs = Object.entries(fields).map(([name, { label, value, rows }]) => {
    const input = h(rows ? "textarea" : "input", { name, rows, autocomplete: "off", spellcheck: "false" });
    input.value = value;
    return h("label", {}, label, input);
  });
  const onsubmit = (event) => {
    event.preventDefault();
    submit(Object.fromEntries(Object.keys(fields).map((name) => [name, form.elements[name].value]))).then(
      () => dialog.close(),
      (message) => Object.assign(problem, { textContent: message, hidden: false }),
    );
  };
  const form = h("form", { onsubmit }, help && h("p", {}, help), inputs, problem, h("button.primary", {}, action));
  const dialog = openDialog(root, title, form);
  form.elements[0].focus();
  form.elements[0].select();
}

/** Text to take away. A page served over plain HTTP to another machine has no clipboard API. */
export function copyable(label, text, rows = 3) {
  const area = h("textarea", { readonly: true, rows, "aria-label": label, onfocus: () => area.select() }, text);
  const copy = button(`Copy ${label}`, async () => {
    area.select();
    const copied = await (navigator.clipboard?.writeText(text).then(() => true, () => false) ?? false);
    copy.textContent = copied || document.execCommand("copy") ? "Copied" : "Press Ctrl+C to copy";
  });
  return h(".copyable", {}, area, copy);
}
