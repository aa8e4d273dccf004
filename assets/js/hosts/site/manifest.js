/** What this build of the site holds. The Python half is whyscore/site/build.py. */

/**
 * Paths are from the site's root.
 * @type {{app: string, runtime: string, sizes: Record<string, number>, prepared: Record<string, number>}}
 */
export const manifest = JSON.parse(document.getElementById("manifest")?.textContent ?? "");

export const ROOT = new URL("../../../../", import.meta.url);

/** @param {string} path */
export const urlOf = (path) => new URL(path, ROOT).href;
