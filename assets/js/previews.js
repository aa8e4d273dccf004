/**
 * While something is held, each place it could land shows what that drop would do to each score.
 *
 * Places in one line each get a card. In a crowd each gets a bar per score, and a card when pointed at.
 */
import { fill, h, zoom } from "./dom.js";
import { changeText } from "./scores.js";

const CARD_WIDTHS = [132, 112, 96];
const GAP = 4;

export class Previews {
  #over = null;
  #shown = null;

  constructor(lab) {
    this.lab = lab;
    this.element = h(".previews");
    this.spoken = h(".spoken", { "aria-live": "polite" });
    lab.element.append(this.element, this.spoken);
  }

  point(key) {
    this.#over = key;
    for (const node of this.element.children) node.classList.toggle("over", node.dataset.for === key);
    const changes = this.#shown?.[key];
    const place = key && this.#places().find((each) => each.key === key);
    const said = changes?.map(({ label, text }) => `${label} ${text}`).join(", ") ?? "";
    this.spoken.textContent = place ? `${place.name}. ${said}` : "";
  }

  draw() {
    const { held, store, root } = this.lab;
    const wanted = held && !root.classList.contains("concealed");
    const previews = wanted ? (store.settled ? store.view.previews : this.#shown) : null;
    if (previews === this.#shown) return;
    this.#shown = previews;
    fill(this.element, previews && this.#build(previews));
    this.point(this.#over);
  }

  #places() {
    const origin = this.lab.element.getBoundingClientRect();
    return [...this.lab.editor.querySelectorAll("[data-target].open")].map((element) => {
      const { left, top, bottom, width } = element.getBoundingClientRect();
      const { target: key, name } = element.dataset;
      return { key, name, x: left + width / 2 - origin.left, top: top - origin.top, bottom: bottom - origin.top };
    });
  }

  #build(previews) {
    const places = this.#places().filter(({ key }) => key in previews);
    const scale = zoom(this.element);
    const room = this.lab.element.clientWidth;
    const below = Math.max(...places.map((place) => place.bottom));
    const inLine = places.every((place) => place.bottom > below - 12 * scale);
    const width = inLine && CARD_WIDTHS.map((each) => each * scale).find((each) => (each + GAP) * places.length <= room);
    if (!width) {
      const wide = CARD_WIDTHS[0] * scale;
      return places.map((place) => [
        bars(place, previews[place.key]),
        card(place, previews[place.key], { left: spread([place.x], wide, room)[0], top: place.bottom + 8, width: wide }),
      ]);
    }
    const lefts = spread(places.map((place) => place.x), width, room);
    const top = below + 14 * scale;
    return places.map((place, index) => [
      leader(place, lefts[index] + width / 2, top),
      card(place, previews[place.key], { left: lefts[index], top, width, fixed: true, tight: width < 130 * scale }),
    ]);
  }
}

/** Left edges as near to the centres as they can be without overlapping. */
function spread(centres, width, room) {
  const lefts = [];
  centres.forEach((x, index) => lefts.push(Math.max(x - width / 2, index ? lefts[index - 1] + width + GAP : 0)));
  for (let index = lefts.length - 1, limit = room; index >= 0; limit = lefts[index--] - GAP) {
    lefts[index] = Math.min(lefts[index], limit - width);
  }
  return lefts;
}

const px = (lengths) => Object.fromEntries(Object.entries(lengths).map(([name, value]) => [name, `${value}px`]));

function card(place, changes, { fixed, tight, ...box }) {
  return h(
    ".card",
    { "data-for": place.key, "data-preview": fixed && place.key, class: [!fixed && "popup", tight && "tight"], style: px(box) },
    h("b", {}, place.name),
    changes?.map((change) => h(".line", {}, h("span", {}, change.label), changeText(change))) ??
      "Not allowed: it would leave nothing here.",
  );
}

function leader(place, x, y) {
  const [across, down] = [x - place.x, y - place.bottom];
  const style = px({ left: place.x, top: place.bottom, width: Math.hypot(across, down) });
  return h(".leader", { "data-for": place.key, style: { ...style, rotate: `${Math.atan2(down, across)}rad` } });
}

function bars(place, changes) {
  return h(
    ".bars",
    { "data-for": place.key, style: px({ left: place.x, top: place.top }) },
    changes?.map(({ value, gain }) =>
      h("i", { class: `gain${gain}`, style: { "--size": Math.min(1, 2 * Math.sqrt(Math.abs(value ?? 0))) } }),
    ),
  );
}
