import json

import pytest
from hypothesis import HealthCheck, settings

from tests.harness import DATA
from whyscore.cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=80, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    if not DATA.is_dir():
        pytest.skip(
            "The reference data is other people's and not in the repository; see docs/development.md."
        )
    return DATA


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
