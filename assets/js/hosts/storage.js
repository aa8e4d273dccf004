/** What the browser keeps. It may refuse to, when it is full or set to keep nothing, and the labs still work. */
/** @import { Memory } from "../types.js" */

/**
 * Outlasts a change of page, whatever the browser allows.
 * @type {Map<string, unknown>}
 */
const inThisVisit = new Map();

/**
 * @param {"sessionStorage" | "localStorage"} area
 * @param {string} key
 */
function read(area, key) {
  try {
    return JSON.parse(window[area].getItem(`whyscore ${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {"sessionStorage" | "localStorage"} area
 * @param {string} key
 * @param {unknown} value
 */
function write(area, key, value) {
  try {
    window[area].setItem(`whyscore ${key}`, JSON.stringify(value));
  } catch {
    // A value that does not fit must leave no older one in its place. The address still holds the state.
    if (read(area, key) !== null) window[area].removeItem(`whyscore ${key}`);
  }
}

/**
 * @param {string} page
 * @returns {Memory}
 */
export function tabMemory(page) {
  return {
    read: (name) => inThisVisit.get(`${page} ${name}`) ?? read("sessionStorage", `${page} ${name}`),
    write(name, value) {
      inThisVisit.set(`${page} ${name}`, value);
      write("sessionStorage", `${page} ${name}`, value);
    },
  };
}

/**
 * Another tab may have written since, so the browser's copy comes first.
 * @param {string} page
 * @returns {Memory}
 */
export function lastingMemory(page) {
  return {
    read: (name) => read("localStorage", `${page} ${name}`) ?? inThisVisit.get(`${page} ${name}`) ?? null,
    write(name, value) {
      inThisVisit.set(`${page} ${name}`, value);
      write("localStorage", `${page} ${name}`, value);
    },
  };
}

/**
 * @param {string} lab
 * @param {unknown} contents
 */
export function publishLab(lab, contents) {
  tabMemory(lab).write("contents", contents);
  write("localStorage", `${lab} contents`, contents);
}

/**
 * What the lab holds in this tab, or else what it last held in any.
 * @param {string} lab
 */
export const labContents = (lab) => tabMemory(lab).read("contents") ?? read("localStorage", `${lab} contents`);
