"""Every file of a site. All but its pages lie in folders named by their contents, so two versions never mix."""

import gzip
import json
from base64 import b64encode
from html import escape
from pathlib import Path
from string import Template

from whyscore.core.errors import InputError
from whyscore.core.language import languages, speaking, tr
from whyscore.core.paths import ASSETS
from whyscore.formats.source import UTF_8, open_file
from whyscore.lessons.catalogue import lesson_files, read_catalogue
from whyscore.render.stylesheet import styles
from whyscore.site.archives import Files, files_in, fingerprint, packed, without_carriage_returns
from whyscore.site.downloads import Say
from whyscore.site.prepared import FIRST_SCREENS, prepared
from whyscore.site.runtime import Runtime
from whyscore.site.worker import LECTURERS_LESSONS

_SITE = ASSETS / "site"
_PAGES = ["ordinal", "lessons", "practice", "intuition", "files"]
"""Besides the landing page. The last says where to find it."""
_PAGES_WITH_SCRIPTS = ("lessons", "practice", "intuition")
"""Theirs are not fetched ahead of another page's first picture."""
_NOT_FOR_THE_SITE = (
    "js/hosts/streamlit",
    "js/hosts/exchange",
    "js/hosts/notebook",
    "js/hosts/plotly",
    "js/hosts/retrying",
    "js/ui/plot",
    "js/ui/figure-row",
    "js/hosts/site/service-worker",
)


def site_files(lessons: Path | None, cache: Path, say: Say, encoding: str = UTF_8) -> Files:
    """`encoding` is that of the files in `lessons`. The site's copies are UTF-8."""
    if faults := read_catalogue(lessons, encoding=encoding).faults:
        raise InputError(f"A class would miss a lesson, so no site was written. {' '.join(faults)}")
    python = Runtime(cache, say)
    runtime = without_carriage_returns(python.files())
    scripts = {
        name: content
        for name, content in files_in(ASSETS, "js/**/*.js", "").items()
        if not name.startswith(_NOT_FOR_THE_SITE)
    }
    sheets = [styles().encode(), (_SITE / "site.css").read_bytes()]
    lecturers = (
        {
            f"{LECTURERS_LESSONS}/{file.name}": open_file(file, encoding).text().encode()
            for file in lesson_files(lessons, [])
        }
        if lessons
        else {}
    )
    app = {
        **scripts,
        "style.css": b"\n".join(sheets),
        **python.engine(),
        "lessons.bin": packed(lecturers),
    }
    app = without_carriage_returns(app)
    say("Drawing every example and step")
    answers: Files = {}
    index: dict[str, int] = {}
    numbers: dict[bytes, int] = {}
    for keys, entry in prepared(lessons, encoding):
        text = json.dumps(entry, allow_nan=False, separators=(",", ":")).encode()
        if text not in numbers:
            numbers[text] = len(numbers)
            answers[f"prepared/{numbers[text]}.bin"] = gzip.compress(text, 6, mtime=0)
        index |= dict.fromkeys(keys, numbers[text])

    template = (_SITE / "page.html").read_bytes()
    runtime_folder = f"runtime-{fingerprint(runtime)}/"
    app_folder = f"app-{fingerprint({**app, **answers, runtime_folder: template})}/"
    needed = {
        folder + name: content
        for folder, files in ((runtime_folder, runtime), (app_folder, app))
        for name, content in files.items()
    }
    for name in (f"prepared/{index[key]}.bin" for key in FIRST_SCREENS):
        needed[app_folder + name] = answers[name]
    manifest = {
        "app": app_folder,
        "runtime": runtime_folder,
        "sizes": {name: len(content) for name, content in needed.items()},
        "prepared": index,
    }

    def page(root: str, folder: str = "") -> bytes:
        others = tuple(f"js/{name}/" for name in _PAGES_WITH_SCRIPTS if name != folder)
        modules = sorted(
            (
                name
                for name in scripts
                if not (name.endswith(("worker.js", "pace.js")) or name.startswith(others))
            ),
            key=lambda name: "hosts/" not in name,
        )
        return (
            Template(template.decode())
            .substitute(
                app=root + app_folder,
                runtime=root + runtime_folder,
                icon=b64encode((ASSETS / "icon.svg").read_bytes()).decode(),
                preloads="".join(
                    f'<link rel="modulepreload" href="{root}{app_folder}{name}">' for name in modules
                ),
                manifest=json.dumps(manifest).replace("<", r"\u003c"),
                **_words_without_scripts(),
            )
            .encode()
        )

    return {
        **needed,
        **{app_folder + name: content for name, content in answers.items()},
        # What a browser keeps for offline use, since the pages themselves may be rebuilt at any moment.
        f"{app_folder}top.html": page(""),
        f"{app_folder}nested.html": page("../"),
        **{f"{name}/index.html": page("../", name) for name in _PAGES},
        "index.html": page(""),
        "service-worker.js": (ASSETS / "js" / "hosts" / "site" / "service-worker.js").read_bytes(),
        ".nojekyll": b"",
    }


def _words_without_scripts() -> dict[str, str]:
    """What a page says when its scripts are not there. Only they know the visitor's language, so it is in each."""
    failures, needs, sandboxed = [], [], []
    for code in languages():
        with speaking(code):
            failure = escape(tr("Part of this page did not download. Check the connection."))
            retry = f'<button onclick="location.reload()">{escape(tr("Retry"))}</button>'
            failures.append(f'<p lang="{code}">{failure} {retry}</p>')
            no_scripts = tr(
                "whyscore needs JavaScript. Some course platforms, such as Canvas, turn it off in uploaded files. "
                "Your lecturer can put the site on a web server instead, and link to it or embed it from there."
            )
            needs.append(f'<p lang="{code}">{escape(no_scripts)}</p>')
            no_origin = tr(
                "whyscore cannot start in this frame, because its sandbox lacks “allow-same-origin”. "
                "Ask your lecturer to add that, or open this address in a tab of its own:"
            )
            sandboxed.append(f'<p lang="{code}">{escape(no_origin)}</p>')
    return {"failures": "".join(failures), "needs_scripts": "".join(needs), "sandboxed": "".join(sandboxed)}
