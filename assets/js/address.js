/** Keeps the address and a page's state in step. */
export class Address {
  #path = location.pathname;
  #written = null;
  #open;

  /** `open(query)` is called when the address holds something that this page did not write. */
  constructor(open) {
    this.#open = open;
  }

  /** Call when Streamlit may have changed the address: a link, Back, or a click on this page's tab. */
  read(emptyIsAPlace = false) {
    if (location.pathname !== this.#path || location.search === this.#written) return;
    const first = this.#written === null;
    if (location.search || first || emptyIsAPlace) {
      this.#written = location.search;
      this.#open(location.search);
    } else this.write(this.#written.slice(1));
  }

  write(query, push = false) {
    // An answer can arrive after the user has left for another page.
    if (location.pathname !== this.#path) return;
    // Replacing for an edit, not pushing, keeps the Back button useful.
    const method = push ? "pushState" : "replaceState";
    if (location.search.slice(1) !== query) history[method](history.state, "", this.#path + (query && `?${query}`));
    this.#written = location.search;
  }

  /** The last address of this page in this tab, which outlasts a reload on another page. */
  get remembered() {
    return sessionStorage.getItem(`whyscore ${this.#path}`) ?? "";
  }

  remember() {
    sessionStorage.setItem(`whyscore ${this.#path}`, this.#written);
  }
}
