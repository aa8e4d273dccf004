import json
import os
import re
import shutil
import subprocess
import sys
import zipfile

import pytest
from hypothesis import HealthCheck, settings

from tests import pseudo
from tests.harness import DATA, ROOT, importing_from, required
from whyscore.cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=80, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# Where this is set, each server and worker that a test starts would compile all of its packages again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip(
            "The reference data is other people's and not in the repository; see docs/development.md."
        )
    return DATA


@pytest.fixture(scope="session")
def installed_wheel(tmp_path_factory):
    """The folder that the wheel is unpacked in, as an installer would leave it."""
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, check=True
    )
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "site")
    return folder / "site"


@pytest.fixture(scope="session")
def with_new_metrics(installed_wheel, tmp_path_factory):
    """A copy of the package, with a metric added to each lab just as docs/development.md says."""
    folder = shutil.copytree(installed_wheel, tmp_path_factory.mktemp("extended") / "site")
    manual = (ROOT / "docs" / "development.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n# metrics/whyscore/(\w+)/(\w+)\.py\n(.*?)```", manual, re.DOTALL)
    assert [family for family, _, _ in examples] == ["coref", "ordinal"]
    for family, name, code in examples:
        (folder / "whyscore" / family / f"{name}.py").write_text(code, encoding="utf-8")
        catalogue = folder / "whyscore" / family / "catalogue.py"
        listing = f"from whyscore.{family}.{name} import {name.upper()}\nCATALOGUE = by_key({name.upper()}, "
        catalogue.write_text(catalogue.read_text().replace("CATALOGUE = by_key(", listing))
    return folder


@pytest.fixture(scope="session")
def with_pseudo_language(installed_wheel, tmp_path_factory):
    folder = shutil.copytree(installed_wheel, tmp_path_factory.mktemp("pseudo") / "site")
    pseudo.add_to(folder / "whyscore" / "_app" / "assets")
    return folder


class Command:
    """Runs `whyscore` and checks the contract: output on success, one line and exit 2 on bad input."""

    def __init__(self, capsys):
        self.capsys = capsys

    def text(self, *arguments):
        code = main(list(map(str, arguments)))
        output = self.capsys.readouterr()
        assert code == 0, output.err
        return output.out

    def json(self, *arguments):
        return json.loads(self.text(*arguments, "--json"), parse_constant=pytest.fail)

    def error(self, *arguments):
        code = main(list(map(str, arguments)))
        output = self.capsys.readouterr()
        assert (code, output.out, output.err.count("\n")) == (2, "", 1)
        return output.err


@pytest.fixture
def whyscore(capsys):
    return Command(capsys)


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def built_site(installed_wheel, tmp_path_factory):
    """By the command, from a wheel that is installed outside the checkout."""
    required(shutil.which("npm"), "npm is not on PATH, and building a site needs it.")
    folder = tmp_path_factory.mktemp("built")
    program = (
        importing_from(installed_wheel) + "import whyscore.cli; sys.exit(whyscore.cli.main(['site', 'out']))"
    )
    done = subprocess.run([sys.executable, "-c", program], cwd=folder, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return folder / "out"
