/** Calls `changed(dark)` now, and whenever the user or the system switches theme. */
export function watchTheme(root, signal, changed) {
  const app = root.closest(".stApp") ?? document.body;
  const check = () => {
    const [red, green, blue] = getComputedStyle(app).backgroundColor.match(/[\d.]+/g).map(Number);
    const dark = red + green + blue < 384;
    root.classList.toggle("dark", dark);
    changed(dark);
  };
  const observer = new MutationObserver(check);
  observer.observe(app, { attributes: true, attributeFilter: ["class"] });
  signal.addEventListener("abort", () => observer.disconnect());
  check();
}
