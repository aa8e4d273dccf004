/** The screen on which a case is worked out: the case and its picture, beside a question and a growing formula. */
/** @import { Given, Shown, StepRow, SvgPicture } from "../messages.js" */
import { all, h } from "../ui/dom.js";
import { PictureFrame } from "../ui/frame.js";
import { refresh } from "../ui/refresh.js";
import { addChoices } from "./choices.js";

const MOST_AT_FULL_SIZE = 32;

/**
 * Python has escaped every piece of the user's text in this HTML.
 * @param {string} html
 */
export const fromPython = (html) => Object.assign(h(".from-python"), { innerHTML: html });

/** @param {StepRow} row */
export const rowLabel = ({ label, colour }) =>
  h("span.label", { class: colour && "coloured", style: colour ? { "--fill": colour } : {} }, label);

export class Work {
  plot = new PictureFrame();
  top = h(".chapter");
  question = h("h4.question");
  rows = h(".working", { tabindex: 0 });
  footer = h("footer");
  #given = h(".given", { tabindex: 0 });
  #caption = h("p.counted");
  #formula = h(".growing", { tabindex: 0 });
  #spoken = h(".spoken", { "aria-live": "polite" });
  element = h(
    ".work",
    {},
    h("section.case", {}, this.#given, this.plot.element, this.#caption),
    h("section.asking", {}, this.top, this.question, this.rows, this.#formula, this.footer, this.#spoken),
  );

  /**
   * @param {(size: number[]) => void} resized Gets the room that there is for a picture.
   * @param {AbortSignal} signal
   */
  constructor(resized, signal) {
    const observer = new ResizeObserver(() => {
      this.plot.rescale();
      if (this.plot.size[0]) resized(this.plot.size);
    });
    observer.observe(this.plot.element);
    signal.addEventListener("abort", () => observer.disconnect());
    this.plot.element.tabIndex = 0;
  }

  /** @param {Given | null} given */
  showGiven(given) {
    this.#given.hidden = !given;
    const mentions = given?.sides.flatMap(({ clusters }) => clusters.flatMap(({ mentions }) => mentions)) ?? [];
    this.#given.classList.toggle("crowded", mentions.length > MOST_AT_FULL_SIZE);
    refresh(
      this.#given,
      given,
      () => given && [given.text && h("p", {}, given.text), sides(given), fromPython(given.html)],
    );
  }

  /**
   * @param {SvgPicture | null | undefined} picture
   * @param {object} how
   * @param {string} how.label For a screen reader.
   * @param {Shown | null} [how.shown]
   * @param {string} [how.caption]
   * @param {((change: Record<string, any>) => void) | null} [how.choose] Without it, nothing in the picture can be pressed.
   */
  showPicture(picture, { label, shown, caption = "", choose }) {
    const { plot } = this;
    plot.extent.hidden = !picture;
    this.element.classList.toggle("pictureless", !picture);
    this.#caption.textContent = caption;
    if (!picture) return;
    plot.paint(picture);
    Object.assign(plot.graph, { role: "img", ariaLabel: label });
    const [dimmed, hidden] = [new Set(shown?.dimmed), new Set(shown?.hidden)];
    all(plot.graph, "[data-mark]").forEach((mark, place) => {
      mark.toggleAttribute("data-dimmed", dimmed.has(place));
      mark.toggleAttribute("data-untold", hidden.has(place));
    });
    addChoices(plot.sheet, choose ? picture.choices : [], (change) => choose?.(change));
  }

  /**
   * @param {string} html
   * @param {string} step The one whose term stands out.
   */
  showFormula(html, step) {
    this.#formula.hidden = !html;
    refresh(this.#formula, html, fromPython);
    for (const slot of all(this.#formula, "[data-term]")) slot.classList.toggle("current", slot.dataset.term === step);
  }

  /** @param {string} words For a screen reader. */
  say(words) {
    if (words !== this.#spoken.textContent) this.#spoken.textContent = words;
  }
}

/** @param {Given} given */
function sides({ sides }) {
  return sides.map(({ title, clusters }) =>
    h(
      ".given-side",
      {},
      h("b", {}, title),
      h(
        "ul",
        {},
        clusters.map(({ name, mentions }) =>
          h(
            "li",
            {},
            h("small", {}, name),
            mentions.map(({ name, fill }) => [" ", h("span.coloured", { style: { "--fill": fill } }, name)]),
          ),
        ),
      ),
    ),
  );
}
