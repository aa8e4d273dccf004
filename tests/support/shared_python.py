"""One Pyodide for all of a browser context's tabs, since starting it takes longer than most tests.

Tests of how the site starts have a context of their own, and so the real worker.
"""

from tests.support.harness import User

_LEND = """async () => {
    const { python } = await import(document.querySelector("script[src$='start.js']").src);
    const channel = new BroadcastChannel("python");
    let turn = Promise.resolve();
    channel.onmessage = ({ data: { tab, page, message } }) => {
        turn = turn.then(async () => {
            channel.postMessage({ tab, reply: JSON.stringify(await python.ask(page, JSON.parse(message))) });
        });
    };
}"""
_BORROW = """if (location.href.startsWith(SITE)) window.Worker = class {
    tab = Math.random();
    channel = new BroadcastChannel("python");
    constructor() {
        this.channel.onmessage = (event) => event.data.tab === this.tab && this.onmessage(event);
    }
    postMessage(data) {
        if (data.site) setTimeout(() => this.onmessage({ data: { ready: true } }));
        else this.channel.postMessage({ ...data, tab: this.tab });
    }
}"""


def share_python(context, url):
    lender = User(context.new_page(), url).open("/lessons/?lesson=training&step=3").page
    lender.wait_for_selector("[data-offline]", state="attached", timeout=120_000)
    lender.evaluate(_LEND)
    context.add_init_script(_BORROW.replace("SITE", repr(url)))
    return lender
