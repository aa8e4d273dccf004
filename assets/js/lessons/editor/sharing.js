/** The link that holds a whole lesson. */
/** @import { Draft, LessonMessage, Saved } from "../../messages.js" */
/** @import { Page } from "../page.js" */
import { openDialog } from "../../ui/dialog.js";
import { checkbox, fill, h } from "../../ui/dom.js";
import { tr } from "../../ui/language.js";
import { drawShare } from "../../ui/share.js";
import { linkedFile } from "../files.js";
import { OPENED_FILE } from "../progress.js";
import { labelled } from "./fields.js";

const QUERY = `lesson=${OPENED_FILE}`;
const PAUSE_MS = 300;
const PAGE = /\/(ordinal|lessons|practice|intuition|files)\/?$/;

/**
 * The lessons page of the copy of whyscore that any one address is in, or nothing if that is no web address.
 * @param {string} typed
 */
function lessonsPageAt(typed) {
  const address = /^[a-z]+:\/\//i.test(typed.trim()) ? typed.trim() : `https://${typed.trim()}`;
  if (!/^https?:\/\/\S+$/i.test(address) || !URL.canParse(address)) return "";
  const { origin, pathname } = new URL(address);
  const index = pathname.endsWith("/index.html") ? "index.html" : "";
  const folder = pathname.slice(0, pathname.length - index.length).replace(PAGE, "");
  return `${origin}${folder.replace(/\/$/, "")}/lessons/${index}`;
}

/**
 * @param {Page} page @param {Draft} draft @param {Saved} saved
 * @param {(message: LessonMessage) => Promise<any>} ask
 */
export function shareLesson({ root, host }, draft, saved, ask) {
  let withNotes = false;
  let turns = 0;
  const body = h("div");
  const site = h("input", {
    type: "text",
    "data-key": "site",
    value: host.lasting.read("site"),
    placeholder: "https://…",
    spellcheck: "false",
  });
  function draw() {
    const page = lessonsPageAt(site.value);
    if (site.value.trim() && !page)
      return fill(body, h(".ws-alert.error", { role: "alert" }, tr("That is not a web address.")));
    host.lasting.write("site", site.value.trim());
    const fragment = withNotes ? saved.fragment_with_notes : saved.fragment;
    const link = `${page ? `${page}?${QUERY}` : host.address.link(QUERY)}#${fragment}`;
    const holds = tr(
      "This link holds the whole lesson, with its answers. Nothing is stored on a server, so share a new link after an edit.",
    );
    const turn = ++turns;
    // While an address is typed, only its last QR code is worth drawing.
    const pause = new Promise((over) => setTimeout(() => turn === turns && over(null), turn > 1 ? PAUSE_MS : 0));
    const place = { query: QUERY, file: linkedFile(fragment) };
    const drawCode = () => pause.then(async () => (await ask({ place, qr: link })).qr ?? "");
    drawShare(body, link, holds, drawCode, tr("If your class has a published site, type its address above."));
  }
  site.addEventListener("input", draw);
  const notes =
    saved.fragment !== saved.fragment_with_notes &&
    checkbox("Include the speaker's notes", false, (on) => ((withNotes = on), draw()));
  const options = h(
    ".link-options",
    {},
    labelled(tr("The address of your class's whyscore, if it is not this one"), site),
    notes,
  );
  const doubts = draft.steps.map(
    ({ fields: { challenge } }, at) =>
      challenge &&
      !challenge.solution &&
      h(
        ".ws-alert",
        {},
        tr("Step {number}'s challenge has no recorded solution, so it may be impossible.", { number: at + 1 }),
      ),
  );
  openDialog(root, tr("Share"), h(".stack", {}, doubts, options, body), "wide");
  draw();
}
