/** The row of controls above a step. */
/** @import { Lab } from "../lab/lab.js" */
/** @import { LessonFile } from "../messages.js" */
/** @import { StepView } from "./step.js" */
import { exportLine, openExport } from "../lab/export.js";
import { historyButtons } from "../lab/toolbar.js";
import { openDialog } from "../ui/dialog.js";
import { button, checkbox, command, h } from "../ui/dom.js";
import { download } from "../ui/downloads.js";
import { tr, translatable } from "../ui/language.js";
import { openShare } from "../ui/share.js";
import { shareLesson } from "./editor/sharing.js";
import { OPENED_FILE } from "./progress.js";

const MOST_BUTTONS = 8;
const PRINTOUTS = /** @type {const} */ ({
  worksheet: translatable("Worksheet"),
  key: translatable("Key"),
  deck: translatable("Deck"),
});

/**
 * @param {StepView} view
 * @param {string | undefined} labLink
 */
export function stepBar(view, labLink) {
  const { step, page, lab } = view;
  const { embedded, address } = page.host;
  const editing = !page.presenting.on;
  const changeable = lab?.store.ready && lab.store.view.controls?.length;
  const history = changeable ? historyButtons(lab.store).filter((_, index) => editing || index === 2) : null;
  const pin =
    lab &&
    step.challenge?.may_change.includes("pinned") &&
    command("Pin as A", () => lab.store.edit((state) => lab.definition.pin(state, true)));
  const href = labLink && address.forVisitor(address.resolve(labLink));
  const toLab =
    lab && h("a.button", { href, target: "_blank", onclick: (event) => openInLab(lab, event) }, tr("Open in the lab"));
  const stranger =
    step.lesson.digest && h(".ws-alert.stranger", {}, tr("From a link: not one of whyscore's own lessons"));
  if (embedded) return [stranger, h(".spacer"), pin, history, toLab];
  const steps = h(
    "nav",
    { "aria-label": tr("Steps") },
    button("←", () => view.advance(-1), { "aria-label": tr("Back"), "data-repeats": true }),
    stepChooser(view),
    button("→", () => view.advance(1), { "aria-label": tr("Next"), "data-repeats": true }),
  );
  return [
    h(".where", {}, h("b.lesson-title", { title: step.lesson.title }, step.lesson.title), steps),
    stranger,
    h(
      ".step-controls",
      {},
      pin,
      history,
      editing && [
        toLab,
        command("Share", () => shareStep(view)),
        command("Export", () => exportStep(view)),
        step.lesson.id === OPENED_FILE
          ? command("Edit", page.edit)
          : command("Add to my lesson", () => page.add(step.query)),
        command("All lessons", () => page.go("", { push: true })),
      ],
      !editing && [
        step.choices.length > 0 && checkbox("Count hands", view.isCounting, (on) => view.countHands(on)),
        command("Notes", () => openNotes(page), {
          title: tr("A second window, with the notes, the answer and the next step"),
        }),
      ],
      page.presenting.button(),
    ),
  ];
}

/** @param {StepView} view */
function stepChooser({ step, page }) {
  const { steps } = step.lesson;
  const isDone = (/** @type {number} */ index) => page.progress.has("done", step.lesson, steps[index].id);
  if (steps.length > MOST_BUTTONS) {
    const options = steps.map(({ title, query }, index) =>
      h(
        "option",
        { value: query, selected: index + 1 === step.number },
        `${index + 1}. ${title}`,
        isDone(index) && " ✓",
      ),
    );
    const menu = h("select.step-menu", { "aria-label": tr("Step"), "data-key": "Step" }, options);
    menu.addEventListener("change", () => page.go(menu.value));
    return menu;
  }
  const buttons = steps.map(({ title, query }, index) =>
    button(String(index + 1), () => page.go(query), {
      title,
      class: isDone(index) && "done",
      "aria-label": tr("Step {number}", { number: index + 1 }),
      "aria-pressed": String(index + 1 === step.number),
    }),
  );
  return h(".segments", {}, buttons);
}

/**
 * The link holds the last state that was answered, so a newer edit must be waited for.
 * @param {Lab<any>} lab
 * @param {MouseEvent} event
 */
function openInLab(lab, event) {
  if (!lab.store.behind) return;
  event.preventDefault();
  const { address } = lab.host;
  const href = () => address.forVisitor(address.resolve(lab.store.view.progress?.lab_link ?? ""));
  lab.whenCurrent(() => h("a", { href: href(), target: "_blank" }).click());
}

/** @param {StepView["page"]} page */
function openNotes({ notes, root }) {
  if (!notes.open())
    openDialog(root, tr("Notes"), h("p", {}, tr("The browser blocked the window. Allow pop-ups for this page.")));
}

/** @param {StepView} view */
function shareStep(view) {
  const { step, page } = view;
  if (view.file && step.lesson.id === OPENED_FILE && !step.lesson.digest) return shareOwnLesson(view, view.file);
  openShare(
    page.root,
    page.host.address.link(step.query) + (step.lesson.digest && `#${page.fragment()}`),
    tr("This link opens this step at its start, with the answer hidden."),
    async (qr) => (await view.askInTurn({ qr })).qr ?? "",
  );
}

/** No address finds it, so its link holds all of it. @param {StepView} view @param {LessonFile} file */
async function shareOwnLesson(view, file) {
  const opened = await view.askInTurn({ edit: { kind: "open", file } });
  const saved = opened.draft ? await view.askInTurn({ edit: { kind: "save", draft: opened.draft } }) : opened;
  if ("refusal" in saved)
    openDialog(view.page.root, tr("Share"), h(".ws-alert.error", { role: "alert" }, saved.refusal));
  else shareLesson(view.page, opened.draft, saved, (message) => view.askInTurn(message));
}

/** @param {StepView} view */
function exportStep(view) {
  const problem = h(".ws-alert.error", { role: "alert", hidden: true });
  /** @param {keyof typeof PRINTOUTS} kind */
  async function save(kind) {
    const reply = await view.askInTurn({ print: kind });
    Object.assign(problem, { hidden: "html" in reply, textContent: "html" in reply ? "" : reply.refusal });
    if ("html" in reply) download(`${view.step.lesson.id}-${kind}.html`, reply.html, "text/html");
  }
  const buttons = Object.entries(PRINTOUTS).map(([kind, label]) =>
    command(label, () => save(/** @type {keyof typeof PRINTOUTS} */ (kind))),
  );
  const lines = [exportLine(tr("The whole lesson, to open and print, or save as PDF"), buttons), problem];
  if (view.lab) openExport(view.lab, lines);
  else openDialog(view.page.root, tr("Export"), h(".exports", {}, lines));
}
