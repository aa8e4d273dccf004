/**
 * While something is held, each place it could land shows what that drop would do to each score.
 *
 * A line of places each get a card. In a crowd each gets a bar per score, and a card when pointed at.
 */
/** @import { Lab } from "./lab.js" */
/** @import { Change, View } from "./messages.js" */
import { all, fill, h, zoom } from "./dom.js";
import { changeText } from "./scores.js";

const CARD_WIDTH = 132;
const GAP = 4;

/** @typedef {{key: string, name: string, x: number, top: number, bottom: number}} Place */

export class Previews {
  /** @type {string | null} */
  #over = null;
  /** @type {View["previews"]} */
  #shown;

  /** @param {Lab<any>} lab */
  constructor(lab) {
    this.lab = lab;
    this.element = h(".previews");
    this.spoken = h(".spoken", { "aria-live": "polite" });
    lab.element.append(this.element, this.spoken);
  }

  /** @param {string | null} key */
  point(key) {
    this.#over = key;
    for (const node of all(this.element, "[data-for]")) node.classList.toggle("over", node.dataset.for === key);
    const changes = this.#shown?.[key ?? ""];
    const place = key && this.#places().find((each) => each.key === key);
    const said = changes?.map(({ label, text }) => `${label} ${text}`).join(", ") ?? "";
    this.spoken.textContent = place ? `${place.name}. ${said}` : "";
  }

  draw() {
    const { held, store, root } = this.lab;
    const wanted = held && !root.classList.contains("concealed");
    const previews = wanted ? (store.settled ? store.view.previews : this.#shown) : undefined;
    if (previews === this.#shown) return;
    this.#shown = previews;
    fill(this.element, previews && this.#build(previews));
    this.lab.element.classList.toggle("carded", Boolean(this.element.querySelector("[data-preview]")));
    this.point(this.#over);
  }

  /** @returns {Place[]} */
  #places() {
    const origin = this.lab.element.getBoundingClientRect();
    return all(this.lab.editor, "[data-target].open").map((element) => {
      const { left, top, bottom, width } = element.getBoundingClientRect();
      const { target: key = "", name = "" } = element.dataset;
      return { key, name, x: left + width / 2 - origin.left, top: top - origin.top, bottom: bottom - origin.top };
    });
  }

  /** @param {Record<string, Change[] | null>} previews */
  #build(previews) {
    const places = this.#places().filter(({ key }) => key in previews);
    const scale = zoom(this.element);
    const room = this.lab.editor.clientWidth;
    const width = CARD_WIDTH * scale;
    const below = Math.max(...places.map((place) => place.bottom));
    const inLine = places.every((place) => place.bottom > below - 12 * scale);
    const tiers = Math.ceil(places.length / Math.floor(room / (width + GAP)));
    if (!inLine || tiers > 2) {
      const largest = Math.max(
        ...Object.values(previews).flatMap((changes) => changes?.map(({ value }) => Math.abs(value ?? 0)) ?? []),
      );
      return [
        h(".bars-key", {}, "Bars: the change in each score, in the table's order. Point at a place for the numbers."),
        places.map((place) => [
          bars(place, previews[place.key], largest || 1),
          card(place, previews[place.key], { left: spread([place.x], width, room)[0], top: below + 8, width }),
        ]),
      ];
    }
    // With two tiers, neighbours alternate, so that each card stays near its place.
    const lines = Math.max(...places.map(({ key }) => previews[key]?.length ?? 0));
    return Array.from({ length: tiers }, (_, tier) => {
      const mine = places.filter((_, index) => index % tiers === tier);
      const lefts = spread(
        mine.map((place) => place.x),
        width,
        room,
      );
      const top = below + (16 + tier * (lines * 20 + 40)) * scale;
      return mine.map((place, index) => [
        leader(place, lefts[index] + width / 2, top),
        card(place, previews[place.key], { left: lefts[index], top, width, fixed: true }),
      ]);
    });
  }
}

/**
 * Left edges as near to the centres as they can be without overlapping.
 * @param {number[]} centres
 * @param {number} width
 * @param {number} room
 */
function spread(centres, width, room) {
  /** @type {number[]} */
  const lefts = [];
  centres.forEach((x, index) => lefts.push(Math.max(x - width / 2, index ? lefts[index - 1] + width + GAP : 0)));
  for (let index = lefts.length - 1, limit = room; index >= 0; limit = lefts[index--] - GAP) {
    lefts[index] = Math.min(lefts[index], limit - width);
  }
  return lefts;
}

/** @param {Record<string, number>} lengths */
const px = (lengths) => Object.fromEntries(Object.entries(lengths).map(([name, value]) => [name, `${value}px`]));

/**
 * @param {Place} place
 * @param {Change[] | null} changes
 * @param {{fixed?: boolean, left: number, top: number, width: number}} layout
 */
function card(place, changes, { fixed, ...box }) {
  return h(
    ".card",
    { "data-for": place.key, "data-preview": fixed && place.key, class: !fixed && "popup", style: px(box) },
    h("b", {}, place.name),
    changes?.map((change) => h(".line", {}, h("span", {}, change.label), changeText(change))) ??
      "Not allowed: it would leave nothing here.",
  );
}

/**
 * @param {Place} place
 * @param {number} x
 * @param {number} y
 */
function leader(place, x, y) {
  const [across, down] = [x - place.x, y - place.bottom];
  const style = px({ left: place.x, top: place.bottom, width: Math.hypot(across, down) });
  return h(".leader", { "data-for": place.key, style: { ...style, rotate: `${Math.atan2(down, across)}rad` } });
}

/**
 * @param {Place} place
 * @param {Change[] | null} changes
 * @param {number} largest
 */
function bars(place, changes, largest) {
  return h(
    ".bars",
    { "data-for": place.key, style: px({ left: place.x, top: place.top }) },
    changes?.map(({ value, gain }) =>
      h("i", { class: `gain${gain}`, style: { "--size": Math.abs(value ?? 0) / largest } }),
    ),
  );
}
