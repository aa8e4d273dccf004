/** Run by `whyscore site` in a folder that holds Pyodide: turns sources.zip into compiled.zip. */
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs").href);
const pyodide = await loadPyodide();
pyodide.FS.writeFile("sources.zip", readFileSync("sources.zip"));
pyodide.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile

with ZipFile("sources.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
    for name in sources.namelist():
        content = sources.read(name)
        if name.endswith(".py"):
            code = compile(content, name, "exec", dont_inherit=True, optimize=2)
            # With no source beside it, the header's date and size are never read.
            name, content = name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
        compiled.writestr(name, content)
`);
writeFileSync("compiled.zip", pyodide.FS.readFile("compiled.zip"));
