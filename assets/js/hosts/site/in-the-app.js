/** What the site cannot do, and how to get it. */
import { h } from "../../dom.js";
import { manifest, urlOf } from "./manifest.js";

export const inTheApp = () =>
  h(
    ".in-the-app",
    {},
    h("h2", {}, "More in the app"),
    h(
      "p",
      {},
      "This site has both labs and all the lessons. The whyscore app, which runs on your own machine, also has:",
    ),
    h(
      "ul",
      {},
      h("li", {}, h("b", {}, "Test an intuition"), ": the smallest counterexample to a claim about a metric."),
      h("li", {}, h("b", {}, "Your files"), ": scores, intervals and errors for a real corpus."),
    ),
    h("p", {}, "Get whyscore's source from whoever published this site. In that folder, with Python 3.11 or later:"),
    h("pre", {}, "pip install .\nwhyscore"),
    h(
      "p",
      {},
      h("a", { href: urlOf(`${manifest.runtime}licences.txt`) }, "Licences"),
      " of the software in this site.",
    ),
  );
