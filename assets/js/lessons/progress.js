/** The steps that this browser has done, and the challenges that it has solved. */
/** @import { Memory } from "../types.js" */

/** @typedef {"done" | "solved"} Mark */
/** @typedef {{id: string, title: string}} Lesson */

/** Every file that a visitor opens has this id, so its title tells them apart. */
export const OWN = "yours";

/**
 * @param {Lesson} lesson
 * @param {number} step
 */
const keyOf = ({ id, title }, step) => `${id === OWN ? `${id} ${title}` : id} ${step}`;

export class Progress {
  #memory;

  /** @param {Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  get isEmpty() {
    return !this.#steps("done").length;
  }

  /** @param {Mark} mark @param {Lesson} lesson @param {number} step */
  has(mark, lesson, step) {
    return this.#steps(mark).includes(keyOf(lesson, step));
  }

  /** @param {Mark} mark @param {Lesson} lesson @param {number} step */
  add(mark, lesson, step) {
    if (!this.has(mark, lesson, step)) this.#memory.write(mark, [...this.#steps(mark), keyOf(lesson, step)]);
  }

  forget() {
    for (const mark of ["done", "solved"]) this.#memory.write(mark, []);
  }

  /** @param {Mark} mark */
  #steps(mark) {
    const stored = this.#memory.read(mark);
    return Array.isArray(stored) ? stored : [];
  }
}
