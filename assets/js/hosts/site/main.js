/** The static site's host. Its pages share one document, so that Python starts only once. */
/** @import { Host } from "../../types.js" */
/** @import { PageName } from "../../pages.js" */
import { loadPage, showPage } from "../../pages.js";
import { closest, fill, h } from "../../ui/dom.js";
import { language, onLanguageChange, tr } from "../../ui/language.js";
import { openWindow } from "../browser.js";
import { frameName, isEmbedded } from "../embedded.js";
import { languageControls } from "../language.js";
import { labContents, lastingMemory, publishLab, tabMemory } from "../storage.js";
import { gatherStored, IDENTITY } from "./identity.js";
import { inTheApp } from "./in-the-app.js";
import { keepOffline } from "./offline.js";
import { preparedOpening, provisionalAnswer } from "./prepared.js";
import { addressOf, routeAt, ROUTES, SiteAddress } from "./routes.js";
import { python, status } from "./start.js";
import { showWaiting, stopWaiting } from "./waiting.js";

const classes = document.documentElement.classList;
const [nav, main] = ["nav", "main"].map((tag) => /** @type {HTMLElement} */ (document.querySelector(tag)));
const unstarted = /** @type {HTMLElement} */ (document.getElementById("unstarted")?.cloneNode(true));
unstarted.hidden = false;
const dark = matchMedia("(prefers-color-scheme: dark)");
/** @type {{path: string, lifetime: AbortController, address: SiteAddress} | null} */
let shown = null;
let questions = 0;

/**
 * @param {PageName} page
 * @param {any} message
 */
async function ask(page, message) {
  const turn = ++questions;
  const prepared =
    (page === "lessons" && (await preparedOpening(message))) ||
    (!python.isReady && (await provisionalAnswer(page, message)));
  if (turn === questions) stopWaiting();
  if (prepared) return prepared;
  // A question that was slow to look up must not take the place of a newer one.
  if (turn !== questions) return new Promise(() => {});
  if (!python.isReady && !main.querySelector(".editor > *, .words, .catalogue, .lesson-editor")) {
    showWaiting(main, message);
    python.ready.then(stopWaiting);
  }
  return python.ask(page, message);
}

/** All that is not a page's own, and the one page that has no lab. */
function drawFrame() {
  const route = routeAt(location) ?? ROUTES[0];
  document.documentElement.lang = language();
  document.title = `${route.title()} · whyscore`;
  nav.ariaLabel = tr("Pages");
  fill(
    nav,
    ROUTES.map((each) =>
      h("a", { href: addressOf(each.folder), "aria-current": each === route && "page" }, each.title()),
    ),
  );
  if (!route.page) fill(main, inTheApp());
}

function show() {
  if (shown?.path === location.pathname) return shown.address.check();
  shown?.lifetime.abort();
  classes.remove("ws-presenting");
  stopWaiting();
  const route = routeAt(location) ?? ROUTES[0];
  const { lifetime, address } = (shown = {
    path: location.pathname,
    lifetime: new AbortController(),
    address: new SiteAddress(),
  });
  drawFrame();
  const { page } = route;
  if (!page) return;
  const { signal } = lifetime;
  const name = `${IDENTITY} ${page}`;
  /** @type {Host} */
  const host = {
    signal,
    address,
    hasKeyboard: true,
    embedded: isEmbedded,
    memory: tabMemory(name + frameName),
    lasting: lastingMemory(name),
    ask: (message) => ask(page, message),
    askAside: async (message) => (await preparedOpening(message)) || python.askAside(page, message),
    whenSilent: () => (python.isReady ? "" : tr("The scorer is still loading.")),
    publish: (contents) => publishLab(name, contents),
    labContents: (lab) => labContents(`${IDENTITY} ${lab}`),
    lastingOf: (other) => lastingMemory(`${IDENTITY} ${other}`),
    pythonLoading: python.ready,
    isLocal: true,
    watchTheme(changed) {
      dark.addEventListener("change", () => changed(dark.matches), { signal });
      changed(dark.matches);
    },
    openWindow: () => openWindow(signal),
    setPresenting: (on) => classes.toggle("ws-presenting", on),
  };
  const root = h(".fills-screen");
  fill(main, root);
  showPage(page, root, host).catch(() => signal.aborted || fill(main, unstarted));
}

/** @param {MouseEvent} event */
function followLink(event) {
  const link = /** @type {HTMLAnchorElement | null} */ (closest(event.target, "a[href]:not([target], [download])"));
  if (!link || !routeAt(link) || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.href !== location.href) history.pushState(null, "", link.href);
  show();
}

async function keep() {
  await python.ready;
  // Imported before they are needed, so that an open tab has all of its scripts, whatever happens to the server later.
  await Promise.allSettled(ROUTES.map(({ page }) => page && loadPage(page)));
  await python.kept;
  // Without an offline copy the site still works, and says nothing of one.
  if (await keepOffline().catch(() => false)) status.worksOffline();
}

gatherStored();
classes.toggle("ws-embedded", isEmbedded);
nav.parentElement?.append(languageControls());
onLanguageChange(drawFrame);
addEventListener("popstate", show);
addEventListener("click", followLink);
keep();
// A step is fitted to the screen by measuring its words.
await document.fonts.load('1em "Source Sans"').catch(() => {});
show();
