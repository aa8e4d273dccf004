"""Heavy work as a visitor sees it, and what is left when they have gone."""

import asyncio
import gc
import sys
import weakref
from contextlib import AsyncExitStack
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from pages.parts.server import AT_ONCE
from tests.support.harness import serving
from tests.support.protocol import ask_until, children, megabytes, processes, run, until, visiting
from whyscore.core.caches import empty_passing_caches
from whyscore.formats.source import Source
from whyscore.lessons.catalogue import BUNDLED, uploaded_lesson
from whyscore.ordinal.catalogue import CATALOGUE

BOX = "Gold, or one file with both sides"
SINGLETONS = b'{"clusters": [["a"], ["b"], ["c"]], "predicted_clusters": [["a"], ["b"], ["c"]]}'


@pytest.fixture(scope="module")
def server():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STREAMLIT_SERVER_DISCONNECTED_SESSION_TTL", "4")
        with serving() as running:
            yield running
            assert "Traceback" not in running.output()


def test_a_file_that_is_dropped_just_as_a_run_starts_is_told_where_to_go(server):
    names = [f"{number}.json" for number in range(40)]

    async def visit():
        async with visiting(server.port, "files") as visitor:
            await visitor.run()
            for name in names:
                await visitor.start()
                await visitor.ask_where_to_put(name)
            answered = []
            while names[-1] not in answered:
                if (message := await visitor.receive()).HasField("file_urls_response"):
                    answered.append(message.file_urls_response.response_id)
            return answered

    assert run(visit()) == names


def test_the_last_visitors_file_and_worker_go_after_them(server):
    size = 100

    async def visit():
        async with visiting(server.port, "files") as visitor:
            await visitor.run()
            await visitor.upload(BOX, "apart.json", SINGLETONS)
            await visitor.run()
            assert "recall and precision are 0/0, which counts as 0" in visitor.text
            before = processes()[server.pid][1]
            await visitor.upload("Add a system", "paper.pdf", b"%PDF" + bytes(size * 2**20))
            await visitor.run()
            assert "looks like a PDF" in visitor.text
            assert processes()[server.pid][1] > before + 0.9 * size
            assert children(server.pid)
            return before

    before = run(visit())
    until(lambda: not children(server.pid) and megabytes(server.pid) < before + size / 2)


def test_searches_queue_and_stop_and_end_with_their_visitors(server):
    async def visit():
        async with AsyncExitStack() as stack:
            visitors = [
                await stack.enter_async_context(visiting(server.port, "intuition"))
                for _ in range(AT_ONCE + 1)
            ]
            first, *_, last = visitors
            searches = {
                visitor: f"family=ordinal&up_to=8&metric={key}&other={key}"
                for visitor, key in zip(visitors, CATALOGUE, strict=False)
            }

            async def all_ask(askers, who, words):
                async with asyncio.timeout(60):
                    while True:
                        replies = await asyncio.gather(
                            *(each.ask({"query": searches[each]}) for each in askers)
                        )
                        if words in replies[askers.index(who)]["working"]["words"]:
                            return

            for visitor in visitors:
                await visitor.run()
            for count, visitor in enumerate(visitors, 1):
                await all_ask(
                    visitors[:count], visitor, "Waiting for the server" if visitor is last else "cases so far"
                )
            assert len(children(server.pid)) == AT_ONCE
            stopped = await first.ask({"query": searches[first], "stop": True})
            assert stopped["stopped"] and "Stopped early" in stopped["parts"][0]["html"]
            await all_ask(visitors[1:], last, "cases so far")

    run(visit())
    until(lambda: not children(server.pid))


def test_a_search_that_a_worker_refuses_gets_a_message(server):
    async def visit():
        async with visiting(server.port, "intuition") as visitor:
            await visitor.run()
            reply = await ask_until(visitor, "family=ordinal&sizes=90000,90000,90000", "problem")
            assert "270,000 items" in reply["problem"] and "working" not in reply

    run(visit())


def test_a_visitors_downloads_go_with_them(server):
    def status(path):
        try:
            return urlopen(server.url + path).status
        except HTTPError as error:
            return error.code

    async def visit():
        async with visiting(server.port, "files") as visitor:
            await visitor.run()
            await visitor.upload(BOX, "apart.json", SINGLETONS)
            await visitor.run()
            paths = [button.url for button in visitor.all("download_button") if button.url]
            assert paths and set(map(status, paths)) == {200}
            return paths

    paths = run(visit())
    until(lambda: set(map(status, paths)) == {404})


def test_an_unknown_origin_makes_the_server_look_nothing_up():
    program = (
        "from streamlit import net_util as net; import whyscore.cli;"
        "net.get_external_ip = net.get_internal_ip = lambda: print('looked up', flush=True); whyscore.cli.main()"
    )
    with serving([sys.executable, "-c", program, "--no-browser", "--port"]) as running:
        with pytest.raises(InvalidStatus, match="403"):
            connect(
                f"ws://127.0.0.1:{running.port}/_stcore/stream", origin="http://elsewhere.invalid", proxy=None
            )
        assert "looked up" not in running.output()


def test_an_uploaded_lesson_is_in_no_cache_once_a_visitor_has_left():
    source = Source("mine.toml", (BUNDLED / "02-muc.toml").read_bytes())
    lesson = weakref.ref(uploaded_lesson(source, "GS"))
    assert lesson() is uploaded_lesson(source, "GS")
    empty_passing_caches()
    gc.collect()
    assert lesson() is None
