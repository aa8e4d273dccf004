/** The list of lessons, and the way to open one's own. */
/** @import { ListedLesson } from "../messages.js" */
/** @import { Go } from "./page.js" */
import { button, h } from "../dom.js";

// Enough for Python to see that a file is past its limit, without sending all of a wrong one.
const MOST_BYTES = 250_000;

/**
 * @param {ListedLesson[]} lessons
 * @param {string | undefined} problem
 * @param {Go} go
 */
export function catalogue(lessons, problem, go) {
  const courses = [...new Set(lessons.map(({ course }) => course))];
  const onchange = async () => {
    const chosen = picker.files?.[0];
    if (!chosen) return;
    const bytes = new Uint8Array(await chosen.slice(0, MOST_BYTES).arrayBuffer());
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    go("lesson=yours", { offered: { name: chosen.name, content }, push: true });
  };
  const picker = h("input", { type: "file", hidden: true, onchange });
  /** @param {ListedLesson} lesson */
  const entry = ({ id, title, summary, steps }) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      if (event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      go(`lesson=${id}`, { push: true });
    };
    const link = h(
      "a",
      { href: `?lesson=${id}`, "data-lesson": id, onclick },
      h("b", {}, title),
      h("small", {}, `${steps} step${steps > 1 ? "s" : ""}`),
      h("span", {}, summary),
    );
    return h("li", {}, link);
  };
  return h(
    ".catalogue",
    {},
    h(
      "header",
      {},
      h("p", {}, "Guess, reveal, then move things yourself. Arrow keys or a clicker step through a whole course."),
      button("Open your own lesson…", () => picker.click()),
      picker,
    ),
    problem && h(".ws-alert.error", { role: "alert" }, problem),
    h(
      ".courses",
      {},
      courses.map((name) =>
        h("section", {}, h("h3", {}, name), h("ol", {}, lessons.filter(({ course }) => course === name).map(entry))),
      ),
    ),
  );
}
