"""Browser contexts that outlast a test, so that scripts stay cached and the site's Python starts once for each."""

from urllib.parse import urlsplit

from tests.support.harness import PROJECTOR
from tests.support.shared_python import share_python

# Marks in motion cannot be measured. test_motion.py and the random walks turn it on.
USUAL = {"viewport": PROJECTOR, "reduced_motion": "reduce"}


class Profile:
    def __init__(self, browser, options):
        self.context = browser.new_context(**USUAL | options)
        self._lender = None
        self._blank = self.context.new_page()
        self._devtools = self.context.new_cdp_session(self._blank)

    def share_python(self, url):
        self._lender = self._lender or share_python(self.context, url)

    def forget_the_visitor(self, url):
        """Only what is cached stays for the next test."""
        for page in self.context.pages:
            if page not in (self._blank, self._lender):
                page.close()
        origin = f"http://{urlsplit(url).netloc}"
        self._devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "local_storage"})
