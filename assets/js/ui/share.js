/** Getting a lab or a step to a class: its link, a QR code, and a frame for a course page. */
import { copyable, openDialog } from "./dialog.js";
import { fill, h } from "./dom.js";
import { tr, translatable, trParts } from "./language.js";

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** @param {string} link */
function frameFor(link) {
  const source = link.replace(/^[^#]*/, (start) => `${start}${start.includes("?") ? "&" : "?"}embed=true`);
  const style = { border: "0", "max-width": "100%" };
  const frame = h("iframe", { src: source, width: 800, height: 500, title: document.title, style });
  frame.removeAttribute("class");
  return frame.outerHTML;
}

/**
 * @param {HTMLElement} root
 * @param {string} link
 * @param {string} holds What the link opens.
 * @param {(link: string) => Promise<string>} drawCode Gives SVG, or nothing if the link is too long.
 */
export function openShare(root, link, holds, drawCode) {
  const body = h("div");
  drawShare(body, link, holds, drawCode);
  openDialog(root, tr("Share"), body, "wide");
}

/**
 * @param {HTMLElement} body @param {string} link @param {string} holds
 * @param {(link: string) => Promise<string>} drawCode
 * @param {string} remedy For a link that only this machine can open.
 */
export async function drawShare(body, link, holds, drawCode, remedy = "") {
  const code = h(".qr", {}, tr("Drawing the QR code…"));
  const onlyHere =
    LOOPBACK.test(new URL(link).hostname) &&
    h(
      ".ws-alert",
      {},
      h("b", {}, tr("This link works only on this machine.")),
      " ",
      remedy && [remedy, " "],
      trParts(
        "For a class, put the folder from {site} on a web server, and share from there. On a network that you trust, you can instead start {host} and open it by this machine's network address.",
        { site: h("code", {}, "whyscore site OUT"), host: h("code", {}, "whyscore --host 0.0.0.0") },
      ),
    );
  const texts = [
    h("p", {}, holds),
    copyable(tr("link"), translatable("Copy link"), link),
    h("p", {}, tr("To put it in a course page:")),
    copyable("iframe", translatable("Copy iframe"), frameFor(link)),
  ];
  fill(body, h(".stack", {}, onlyHere, h(".share", {}, code, h(".stack", {}, texts))));
  const svg = await drawCode(link);
  if (!svg) return fill(code, tr("This link is too long for a QR code that a phone could read."));
  Object.assign(code, { innerHTML: svg, role: "img", ariaLabel: tr("The link as a QR code") });
}
