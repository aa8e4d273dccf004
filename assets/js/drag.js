/**
 * Pick something up and put it down, by mouse, touch, two clicks or the keyboard.
 *
 * Things to pick up have data-lift; places have data-target. `lift(element)` describes what is held:
 * `key` (its data-key, to focus after the drop, unless `keyAfter(target)` gives another), `home` (the target it is in) and `options` (the
 * edit for each target that would change something).
 */
import { byKey } from "./dom.js";

const CLICK_SLOP = 5;
const STEPS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

export class Dragging {
  #held = null;
  #source = null;
  #over = null;
  #press = null;
  #ghost = null;

  constructor(area, signal, handlers) {
    this.area = area;
    this.handlers = handlers;
    const listen = (type, handle) => document.addEventListener(type, handle.bind(this), { signal, capture: true });
    listen("pointerdown", this.#down);
    listen("pointermove", this.#move);
    listen("pointerup", this.#up);
    listen("pointercancel", () => this.#press && this.release());
    listen("keydown", this.#key);
  }

  release() {
    if (!this.#held) return;
    this.#point(null);
    this.#ghost?.remove();
    this.area.closest(".lab").classList.remove("dragging");
    this.#source.classList.remove("held");
    this.#source.setAttribute("aria-pressed", "false");
    this.#places().forEach((place) => place.classList.remove("open"));
    this.#held = this.#press = this.#ghost = null;
    this.handlers.hold(null);
  }

  /** Go on holding the same thing after the editor was redrawn, if it is still there. */
  resume() {
    const element = byKey(this.area, this.#source.dataset.key);
    if (!element) return this.release();
    this.#point(null);
    this.#take(element);
  }

  #lift(element) {
    this.release();
    this.#take(element);
  }

  #take(element) {
    this.#held = this.handlers.lift(element);
    this.#source = element;
    element.classList.add("held");
    element.setAttribute("aria-pressed", "true");
    this.#places().forEach((place) => place.classList.toggle("open", place.dataset.target in this.#held.options));
    this.handlers.hold(this.#held);
  }

  #drop(key) {
    const held = this.#held;
    const hadFocus = this.area.contains(document.activeElement);
    this.release();
    this.handlers.drop(held, key);
    if (hadFocus) byKey(this.area, held.keyAfter?.(key) ?? held.key)?.focus({ preventScroll: true });
  }

  #places() {
    return [...this.area.querySelectorAll("[data-target]")];
  }

  /** The open place under the pointer. A preview card stands for its place. */
  #placeAt({ clientX, clientY }) {
    const found = document.elementFromPoint(clientX, clientY)?.closest("[data-target], [data-preview]");
    const key = found?.dataset.target ?? found?.dataset.preview;
    return key in this.#held.options ? key : null;
  }

  #point(key) {
    if (key === this.#over) return;
    this.#over = key;
    this.#places().forEach((place) => place.classList.toggle("over", place.dataset.target === key));
    this.handlers.over(key);
  }

  #liftable(target) {
    if (!this.area.contains(target) || target.closest("input")) return null;
    return target.closest("[data-lift]");
  }

  #down(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const element = this.#liftable(event.target);
    const place = this.#held && this.#placeAt(event);
    const again = Boolean(this.#held) && element === this.#source;
    this.#press = null;
    if (!place && !element) {
      // The buttons that act on what is held must survive until their click.
      if (!event.target.closest(".actions button")) this.release();
      return;
    }
    if (!place && !again) this.#lift(element);
    this.#press = { x: event.clientX, y: event.clientY, again, place, element };
  }

  #move(event) {
    if (!this.#held || !event.isPrimary) return;
    const press = this.#press;
    if (press && !this.#ghost && Math.hypot(event.clientX - press.x, event.clientY - press.y) > CLICK_SLOP) {
      // Something was held by a click, but the user is dragging another thing.
      if (press.place && press.element) {
        this.#lift(press.element);
        this.#press = press;
      }
      this.#showGhost();
    }
    if (this.#ghost) this.#ghost.style.translate = `calc(${event.clientX}px - 50%) calc(${event.clientY}px - 50%)`;
    this.#point(this.#placeAt(event));
  }

  #showGhost() {
    this.#ghost = this.#source.cloneNode(true);
    for (const node of [this.#ghost, ...this.#ghost.querySelectorAll("*")]) {
      Object.keys(node.dataset).forEach((name) => delete node.dataset[name]);
    }
    this.#ghost.classList.replace("held", "ghost");
    this.#ghost.inert = true;
    this.area.closest(".lab").append(this.#ghost);
    this.area.closest(".lab").classList.add("dragging");
  }

  #up(event) {
    const press = this.#press;
    if (!press || !event.isPrimary) return;
    this.#press = null;
    const place = this.#ghost ? this.#placeAt(event) : press.place;
    if (place) this.#drop(place);
    else if (this.#ghost || press.again) this.release();
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const confirm = event.key === "Enter" || event.key === " ";
    const element = this.#liftable(event.target);
    if (!this.#held) {
      if (!confirm || !element) return;
      this.#lift(element);
    } else if (event.key in STEPS) this.#step(STEPS[event.key]);
    else if (confirm && this.#over) this.#drop(this.#over);
    else if (event.key === "Escape" || (confirm && element)) this.release();
    else return event.key === "Tab" && this.release();
    event.preventDefault();
    event.stopPropagation();
  }

  #step(by) {
    const { options, home } = this.#held;
    const ring = this.#places().filter(({ dataset }) => dataset.target in options || dataset.target === home);
    const at = ring.findIndex((place) => place.dataset.target === (this.#over ?? home));
    const next = ring.at((at + by) % ring.length);
    next.scrollIntoView({ block: "nearest" });
    this.#point(next.dataset.target in options ? next.dataset.target : null);
  }
}
