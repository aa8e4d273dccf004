"""The other browser tests are independent only while this holds."""

from tests.support.harness import PROJECTOR, User, chip, place
from tests.support.profiles import Profile

KEPT = "[localStorage.length, sessionStorage.length, history.length]"


def test_a_tab_passes_to_the_next_test_empty_or_not_at_all(browser, server):
    profile = Profile(browser, {})
    with profile.context:
        user = User(profile.tab(), server.url).open().drag(chip("system", "Tom"), place("system", "new"))
        assert min(user.page.evaluate(KEPT)) > 0
        profile.forget_the_visitor(server.url, is_still_served=True)
        assert (profile.tab(), user.page.evaluate(KEPT)) == (user.page, [0, 0, 1])

        user.page.set_viewport_size({"width": 500, "height": 500})
        profile.forget_the_visitor(server.url, is_still_served=True)
        assert user.page.is_closed() and profile.tab().viewport_size == PROJECTOR
