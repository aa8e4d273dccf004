/** The scoreboard. Every number in it comes from Python. */
/** @import { Lab } from "./lab.js" */
/** @import { Cell, Change, Row } from "./messages.js" */
import { button, h } from "./dom.js";
import { refresh } from "./refresh.js";

/** @param {Change} change */
export function changeText({ hook, value, text, gain }) {
  return h("span.change", { class: `gain${gain}`, "data-change": hook, "data-value": value }, text);
}

/** @param {Cell} cell */
function scoreText({ hook, value, text, reason }) {
  return h(
    "span.value",
    { "data-score": hook, "data-value": value ?? "", title: reason && `Undefined, because ${reason}` },
    text,
  );
}

/** @param {Lab<any>} lab */
export function drawScores(lab) {
  refresh(lab.scores, lab.store.view.scores, ({ columns, rows, tables = 1 }) => {
    const length = Math.ceil(rows.length / tables);
    return Array.from({ length: tables }, (_, part) =>
      table(lab, columns, rows.slice(part * length, (part + 1) * length)),
    );
  });
}

/**
 * @param {Lab<any>} lab
 * @param {string[]} columns
 * @param {Row[]} rows
 */
function table(lab, columns, rows) {
  const pinned = rows.some((row) => row.change);
  const head = h(
    "tr",
    {},
    ["", ...columns, pinned ? "from A" : ""].map((name) => h("th", { scope: "col" }, name)),
  );
  const body = rows.map(({ topic, label, detail, cells, change }) =>
    h(
      "tr",
      {},
      h(
        "th",
        { scope: "row" },
        button(label, () => lab.large.open(topic), { title: `Show the working of ${label}` }),
        detail && h("span.detail", {}, detail),
      ),
      cells.map((cell) => h("td", {}, cell && scoreText(cell), cell?.change && arrow(cell.change))),
      h("td.from-a", {}, change && changeText(change)),
    ),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, body));
}

/**
 * Only the direction fits beside recall and precision; the amount is in the tooltip.
 * @param {Change} change
 */
function arrow(change) {
  const element = changeText({ ...change, text: change.text[0] });
  element.title = `${change.text} from A`;
  element.classList.add("arrow");
  return element;
}
