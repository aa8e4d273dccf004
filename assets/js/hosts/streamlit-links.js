/**
 * Streamlit writes a link to its default page as “?query”, which a new tab takes to mean the page that it is on.
 * The Python half is pages/parts/links.py.
 */

const ASTRAY = 'a[data-testid="stPageLink-NavLink"][href^="?"]';

function mend() {
  for (const link of document.querySelectorAll(ASTRAY)) link.setAttribute("href", `./${link.getAttribute("href")}`);
}

/** @param {HTMLElement} component It keeps mending for as long as this is on the page. */
export function mendLinks(component) {
  const observer = new MutationObserver(() => (component.isConnected ? mend() : observer.disconnect()));
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ["href"] });
  mend();
}
