/** Text boxes for one entry of the state. The server reads the text; a refusal puts the old text back. */
import { button, h } from "../dom.js";

export const colourOf = ({ view }, index) => view.palette[index % view.palette.length];

export function field(store, name, at, value, label) {
  const numeric = name !== "names";
  async function submit() {
    input.defaultValue = input.value;
    if (!(await store.attempt({ kind: "set", field: name, at, text: input.value }))) input.value = input.defaultValue = value;
  }
  function onkeydown(event) {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (event.key === "Enter" && input.value !== input.defaultValue) submit();
    if (!numeric || !step || Number.isNaN(Number(input.value))) return;
    event.preventDefault();
    input.value = Number(input.value) + step;
    submit();
  }
  const input = h("input", {
    class: name,
    value,
    title: numeric ? label : value,
    "aria-label": label,
    "data-key": `${name} ${at}`,
    inputmode: numeric && name !== "values" ? "numeric" : null,
    autocomplete: "off",
    onblur: () => input.isConnected && input.value !== input.defaultValue && submit(),
    onkeydown,
  });
  return input;
}

export function nameField(store, index) {
  const name = store.state.names[index];
  return h(
    ".class-name",
    { style: { background: colourOf(store, index) } },
    field(store, "names", index, name, `Name of class ${index + 1}`),
    button("×", () => store.attempt({ kind: "remove", at: index }), {
      class: "remove",
      "aria-label": `Remove ${name}`,
      "data-key": `remove ${index}`,
      title: `Remove ${name}`,
    }),
  );
}
