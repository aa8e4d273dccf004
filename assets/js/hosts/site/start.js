/** Starts Python, and says so in the visitor's language. The page loads this by itself, so that it need not wait for the labs' scripts. */
import { speak } from "../../ui/language.js";
import { stateIn } from "../browser.js";
import { visitorsLanguage } from "../language.js";
import { fetchAhead } from "./prepared.js";
import { Python } from "./python.js";
import { routeAt } from "./routes.js";
import { PythonStatus } from "./status.js";

speak(visitorsLanguage());

const startPython = () => python.start(routeAt(location)?.page ?? "coref");
export const status = new PythonStatus(startPython);
export const python = new Python((news) => status.show(news));

addEventListener("online", startPython);
// These few bytes come ahead of Python's megabytes, which would otherwise fill the line.
fetchAhead(routeAt(location)?.page ?? "", stateIn(location.search.slice(1))).then(startPython);
status.show({ stage: "loading" });
