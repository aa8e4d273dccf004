"""The labs' JavaScript as one module. anywidget loads it from a Blob, where a relative import cannot work."""

import json
import posixpath
import re
from functools import cache

from whyscore.core.paths import ASSETS

_HOST = "hosts/notebook.js"
_IMPORT = re.compile(r"""(^import\b[^"]*|\bimport\()"(\.[^"]+)\"""", re.MULTILINE)
# Each module becomes a Blob of its own, whose address takes the place of its name in those that import it.
_LOADER = """
const addresses = new Map();
for (const [name, source] of MODULES) {
  const linked = source.replace(/"module:([^"]+)"/g, (_, other) => JSON.stringify(addresses.get(other)));
  addresses.set(name, URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
}
export default (await import(addresses.get(MODULES.at(-1)[0]))).default;
"""


@cache
def script() -> str:
    modules: dict[str, str] = {}

    def add(name: str) -> str:
        """After all that it imports."""

        def linked(found: re.Match[str]) -> str:
            return f'{found[1]}"module:{add(posixpath.normpath(posixpath.join(name, "..", found[2])))}"'

        if name not in modules:
            modules[name] = _IMPORT.sub(linked, (ASSETS / "js" / name).read_text(encoding="utf-8"))
        return name

    add(_HOST)
    return f"const MODULES = {json.dumps(list(modules.items()))};{_LOADER}"
