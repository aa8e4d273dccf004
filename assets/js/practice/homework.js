/** Ordering a homework: sheets, their key, and a quiz for Moodle. */
/** @import { Contents, HomeworkOrder, HomeworkSoFar } from "../messages.js" */
/** @import { Page } from "./page.js" */
import { openDialog } from "../ui/dialog.js";
import { button, command, fill, h } from "../ui/dom.js";
import { download } from "../ui/downloads.js";
import { tr, translatable } from "../ui/language.js";

/** @type {Record<string, [title: string, type: string]>} */
const FILES = {
  "sheets.html": [translatable("Sheets"), "text/html"],
  "key.html": [translatable("Key"), "text/html"],
  "quiz.gift": [translatable("Quiz for Moodle"), "text/plain"],
};

/** @param {Contents} contents @param {Page} page */
export function orderHomework({ topics, levels }, page) {
  const boxes = topics.map(({ id }, at) =>
    h("input", { type: "checkbox", value: id, checked: !at, "data-key": `topic ${id}` }),
  );
  const level = h(
    "select",
    { name: "level" },
    levels.map((each) => h("option", { value: each.level }, `${each.level}. ${each.title}`)),
  );
  const variants = h("input", { type: "number", name: "variants", value: 20, min: 1 });
  const seed = h("input", { type: "number", name: "seed", value: 0, min: 0 });
  const outcome = h(".stack", { "aria-live": "polite" });
  /** @type {HomeworkOrder | null} */
  let wanted = null;

  async function make() {
    if (![variants, seed].every((box) => box.reportValidity())) return;
    const order = (wanted = {
      topics: boxes.filter((box) => box.checked).map((box) => box.value),
      level: Number(level.value),
      variants: Number(variants.value),
      seed: Number(seed.value),
    });
    const meter = h("progress", { "aria-label": tr("Progress"), value: 0 });
    fill(outcome, meter);
    while (order === wanted && dialog.open) {
      const reply = /** @type {HomeworkSoFar} */ (await page.ask({ homework: order }));
      if (reply.share !== undefined) meter.value = reply.share;
      else if (order === wanted) (fill(outcome, made(reply)), (wanted = null));
    }
    page.root.dataset.ready = "true";
  }

  const form = h(
    ".stack.homework",
    // Files of another order must not pass for this one's.
    { oninput: () => ((wanted = null), fill(outcome)) },
    h(
      "p",
      {},
      tr(
        "Each variant has one problem for each metric, and all are equally long. The same choices always give the same homework, and another set number gives another.",
      ),
    ),
    h(
      ".ways",
      { role: "group", "aria-label": tr("Metrics") },
      topics.map(({ title }, at) => h("label", {}, boxes[at], title)),
    ),
    h(
      ".ways",
      {},
      h("label", {}, tr("Level"), level),
      h("label", {}, tr("Variants"), variants),
      h("label", {}, tr("Set number"), seed),
    ),
    command("Make the homework", make, { class: "primary" }),
    outcome,
  );
  const { dialog } = openDialog(page.root, tr("Homework"), form);
}

/** @param {HomeworkSoFar} reply */
function made({ refusal, files = {}, remarks = [] }) {
  if (refusal) return h(".ws-alert.error", { role: "alert" }, refusal);
  const buttons = Object.entries(FILES).map(([name, [title, type]]) =>
    button(tr(title), () => download(name, files[name], type), { "data-key": name }),
  );
  return [
    remarks.map((remark) => h(".ws-alert", {}, remark)),
    h(".ways", {}, h("b", {}, tr("Save:")), buttons),
    h(
      "p",
      {},
      tr(
        "Open the sheets and the key in a browser to print them. A student can type any problem into the lab, so give marks for the working.",
      ),
    ),
  ];
}
