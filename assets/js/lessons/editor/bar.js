/** The editor's controls for a whole lesson. */
/** @import { Saved } from "../../messages.js" */
/** @import { Editor } from "./page.js" */
import { command, h } from "../../ui/dom.js";
import { download } from "../../ui/downloads.js";
import { tr } from "../../ui/language.js";
import { filePicker } from "../files.js";
import { OPENED_FILE } from "../progress.js";
import { menu } from "./fields.js";

const NEW = "new";

/** @param {Editor} editor */
export function editorBar(editor) {
  const { page, draft, drafts } = editor;
  const lessons = [...drafts.titled, { value: NEW, label: tr("New lesson") }];
  const picker = filePicker((file) => editor.openFile(file));
  /** @param {(saved: Saved) => void} use @param {boolean} mustBeSound */
  const withSaved =
    (use, mustBeSound = true) =>
    async () => {
      const saved = await editor.saved(mustBeSound);
      if (saved) use(saved);
    };
  /** @param {Saved} saved */
  function save({ toml }) {
    const name = String(draft.parts[0].fields.title ?? "")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60);
    download(`${name ?? "lesson"}.toml`, toml, "application/toml");
  }
  /** @param {Saved} saved */
  function open({ fragment_with_notes: fragment }) {
    const step = Math.max(
      1,
      draft.parts.findIndex(({ key }) => key === editor.key),
    );
    // It goes as a file, since the address is there for the class to see, and must not hold the notes.
    page.go(`lesson=${OPENED_FILE}&step=${step}`, {
      offered: { name: draft.id, content: "", packed: fragment },
      push: true,
    });
  }
  return [
    menu("draft", tr("My lessons"), lessons, draft.id, (id) => page.go(`edit=${id}`, { push: true })),
    command("Undo", () => draft.undo(), { disabled: !draft.canUndo, "data-repeats": true }),
    command("Redo", () => draft.redo(), { disabled: !draft.canRedo, "data-repeats": true }),
    h(".spacer"),
    command("Open a file…", () => picker.click()),
    picker,
    command("Save as a file", withSaved(save, false)),
    command("Try or present", withSaved(open)),
    command("Share", () => editor.share(), { class: "primary" }),
    command("All lessons", () => page.go("", { push: true })),
  ];
}
