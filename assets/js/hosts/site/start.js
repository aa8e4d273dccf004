/** Starts Python. The page loads this by itself, so that it need not wait for the labs' scripts. */
import { Python } from "./python.js";
import { routeAt } from "./routes.js";
import { PythonStatus } from "./status.js";

const startPython = () => python.start(routeAt(location)?.page ?? "coref");
export const status = new PythonStatus(startPython);
export const python = new Python((news) => status.show(news));

addEventListener("online", startPython);
startPython();
