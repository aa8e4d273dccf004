import socket
import subprocess
import sys
import zipfile

import pytest

from tests.harness import ROOT, serving


def test_streamlit_run_works_in_a_checkout_on_loopback_only(visitor):
    with serving([sys.executable, "-m", "streamlit", "run", "app.py", "--server.port"]) as server:
        assert visitor(server.url).open().score("muc.f1") == pytest.approx(10 / 11)
        # A server on every interface would answer at this other loopback address too.
        with pytest.raises(OSError):
            socket.create_connection(("127.0.0.2", server.port), timeout=2)


def test_the_wheel_runs_elsewhere_and_opens_a_real_document(visitor, tmp_path, data):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    program = (
        f"import sys; sys.path.insert(0, {str(tmp_path / 'site')!r}); import whyscore.cli as cli;"
        "assert cli.__file__.startswith(sys.path[0]); cli.main()"
    )
    with serving([sys.executable, "-c", program, "--no-browser", "--port"], cwd=tmp_path) as server:
        user = visitor(server.url).open().click("Open files…")
        for index, name in enumerate(["lee.conll", "clark.conll"]):
            user.page.locator("input[type=file]").nth(index).set_input_files(
                data / "wikipedia-systems" / name
            )
        user.page.get_by_role("button", name="mentions on the board").click()
        user.page.wait_for_selector(".passage")
        assert "Progressive Alliance" in user.settle().page.inner_text(".passage")
        assert 0 < user.score("b3.f1") < 1
        assert "Traceback" not in server.output()
