from contextlib import ExitStack

import pytest

from tests.support.file_server import serving_files
from tests.support.harness import User, chromium, find_chromium, required, serving
from tests.support.profiles import USUAL, Profile


@pytest.fixture(scope="session")
def browser():
    required(find_chromium(), "Chromium is not on PATH or in WHYSCORE_CHROMIUM.")
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(browser):
    with serving() as running:
        yield running


@pytest.fixture(scope="session")
def site(built_site):
    with serving_files(built_site) as running:
        yield running


@pytest.fixture
def own_site(built_site):
    """With a Python of its own for each tab, and a server that the test may change."""
    with serving_files(built_site) as running:
        yield running


def pytest_generate_tests(metafunc):
    marks = {mark.name for mark in metafunc.definition.iter_markers()}
    if "both_hosts" in marks and "app_only" not in marks and "host" in metafunc.fixturenames:
        metafunc.parametrize("host", ["server", "site"], indirect=True, ids=["app", "site"])


@pytest.fixture
def host(request):
    return request.getfixturevalue(getattr(request, "param", "server"))


@pytest.fixture(scope="session")
def profiles():
    """By their options."""
    return {}


@pytest.fixture
def visitor(browser, host, profiles, request):
    """Makes users, who share nothing. A test fails if a page throws, shows a traceback, or asks another host."""
    faults, pages, leaving, in_use = [], [], ExitStack(), set()
    shared = {
        name: request.getfixturevalue(name).url for name in {"server", "site"} & {*request.fixturenames}
    }

    def tab_for(url, options, first_visit):
        if first_visit or (key := repr(options)) in in_use:
            return leaving.enter_context(browser.new_context(**USUAL | options)).new_page()
        in_use.add(key)
        profile = profiles[key] = profiles.get(key) or Profile(browser, options)
        if url == shared.get("site"):
            profile.share_python(url)
        leaving.callback(profile.forget_the_visitor, url, is_still_served=url in shared.values())
        return profile.tab()

    def arrive(url=None, first_visit=False, **options):
        """On a `first_visit` nothing is cached, and the site starts a Python of its own."""
        url = url or host.url
        page = tab_for(url, options, first_visit)
        page.set_default_timeout(40_000)
        listeners = {
            "pageerror": lambda error: faults.append(error.stack or error.message),
            "request": lambda r: r.url.startswith((url, "data:", "blob:", "file:")) or faults.append(r.url),
        }
        for event, listener in listeners.items():
            page.on(event, listener)
            leaving.callback(page.remove_listener, event, listener)
        pages.append(page)
        return User(page, url)

    yield arrive
    with leaving:
        for page in pages:
            faults += page.locator('[data-testid="stException"]').all_inner_texts()
    assert faults == []


@pytest.fixture
def user(visitor):
    return visitor()
