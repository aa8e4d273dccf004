"""Browser contexts and tabs that outlast a test, so that scripts stay compiled and the site's Python starts once."""

from urllib.parse import urlsplit

from tests.support.harness import PROJECTOR
from tests.support.shared_python import share_python

# Marks in motion cannot be measured. test_motion.py and the random walks turn it on.
USUAL = {"viewport": PROJECTOR, "reduced_motion": "reduce"}
# What these do to a tab outlasts its page, so the next test gets another tab.
_LASTING_CHANGES = ("add_init_script", "emulate_media", "expose_function", "route", "set_viewport_size")


class Profile:
    def __init__(self, browser, options):
        self.context = browser.new_context(**USUAL | options)
        self._lender = self._tab = None
        self._blank = self.context.new_page()
        self._devtools = self.context.new_cdp_session(self._blank)

    def share_python(self, url):
        self._lender = self._lender or share_python(self.context, url)

    def tab(self):
        """A tab that has shown the app before loads it in about half the time."""
        if self._tab is None:
            self._tab = self.context.new_page()
            for name in _LASTING_CHANGES:
                setattr(self._tab, name, self._giving_up_the_tab(getattr(self._tab, name)))
        # Behind a newer tab, it would draw one frame a second.
        self._tab.bring_to_front()
        return self._tab

    def _giving_up_the_tab(self, change):
        def changed(*arguments, **options):
            self._tab = None
            return change(*arguments, **options)

        return changed

    def forget_the_visitor(self, url, is_still_served):
        """Only what is cached stays for the next test."""
        tab, self._tab = self._tab, None
        if tab and is_still_served and not tab.is_closed():
            self._empty(tab, url)
            self._tab = tab
        for page in self.context.pages:
            if page not in (self._blank, self._lender, self._tab):
                page.close()
        origin = f"http://{urlsplit(url).netloc}"
        self._devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"})

    def _empty(self, tab, url):
        # A page with no scripts, on the same origin, so that the tab keeps its process and can reach its storage.
        tab.goto(f"{url}/scripts/nothing")
        tab.evaluate("sessionStorage.clear()")
        tab.mouse.up()
        tab.mouse.move(-1, -1)
        devtools = self.context.new_cdp_session(tab)
        devtools.send("Page.resetNavigationHistory")
        devtools.detach()
