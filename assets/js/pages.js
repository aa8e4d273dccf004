/** The pages that a host can show. Each loads only its own modules. */
/** @import { Host } from "./types.js" */
import { markingLateAnswers } from "./late.js";
import { guardClicks } from "./refresh.js";

/** @satisfies {Record<string, (root: HTMLElement, host: Host) => Promise<void>>} */
const PAGES = {
  async coref(root, host) {
    const [{ labPage }, { coref }] = await Promise.all([import("./lab-page.js"), import("./coref/definition.js")]);
    labPage(coref, root, host);
  },
  async ordinal(root, host) {
    const [{ labPage }, { ordinal }] = await Promise.all([import("./lab-page.js"), import("./ordinal/definition.js")]);
    labPage(ordinal, root, host);
  },
  figures: async (root, host) => (await import("./figure-row.js")).figureRow(root, host),
  lessons: async (root, host) => (await import("./lessons/page.js")).lessonsPage(root, host),
};

/** @typedef {keyof typeof PAGES} PageName */

/**
 * @param {PageName} name
 * @param {HTMLElement} root
 * @param {Host} host
 */
export function showPage(name, root, host) {
  root.classList.add("ws");
  root.classList.toggle("embedded", Boolean(host.embedded));
  // A click anywhere in the page then brings it the keys.
  if (!host.hasKeyboard) root.tabIndex = -1;
  guardClicks(root, host.signal);
  host.watchTheme((dark) => root.classList.toggle("dark", dark));
  return PAGES[name](root, markingLateAnswers(root, host));
}
