"""A visitor who speaks Streamlit's protocol as its page does, and a view of the server's processes."""

import asyncio
import json
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from http.client import HTTPConnection
from http.cookies import SimpleCookie

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import connect

PATIENCE = 180


def run(coroutine):
    """In a thread of its own, since Playwright keeps an event loop running in the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@asynccontextmanager
async def visiting(port, page=""):
    address = f"ws://127.0.0.1:{port}/_stcore/stream"
    # A new server accepts a connection at once, but answers only when it has loaded everything.
    async with connect(
        address, subprotocols=["streamlit"], max_size=None, proxy=None, open_timeout=PATIENCE
    ) as socket:
        yield Visitor(socket, port, page)


class Visitor:
    def __init__(self, socket, port, page):
        self.socket, self.port, self.page = socket, port, page
        self.session = ""
        self.values = {}
        self.screen = {}

    async def start(self, *once):
        """Ask for a run with the widgets as they stand, and with these clicks."""
        request = BackMsg()
        request.rerun_script.page_name = self.page
        request.rerun_script.widget_states.widgets.extend([*self.values.values(), *once])
        await self.socket.send(request.SerializeToString())

    async def receive(self):
        message = ForwardMsg.FromString(await asyncio.wait_for(self.socket.recv(), PATIENCE))
        if message.HasField("new_session"):
            self.session = message.new_session.initialize.session_id
            self.screen = {}
        if message.delta.HasField("new_element"):
            path = tuple(message.metadata.delta_path)
            self.screen = {at: each for at, each in self.screen.items() if at[: len(path)] != path}
            self.screen[path] = message.delta.new_element
        return message

    async def finish(self):
        while True:
            message = await self.receive()
            if (
                message.HasField("script_finished")
                and message.script_finished != message.FINISHED_EARLY_FOR_RERUN
            ):
                return self

    async def run(self, *once):
        await self.start(*once)
        return await self.finish()

    async def until_progress(self, words):
        while not any(words in bar.text for bar in self.all("progress")):
            message = await self.receive()
            assert not message.HasField("script_finished"), f"No progress bar said {words!r}"

    def all(self, kind):
        return [getattr(each, kind) for each in self.screen.values() if each.HasField(kind)]

    def one(self, kind, label):
        return next(each for each in self.all(kind) if each.label == label)

    @property
    def text(self):
        return "\n".join(each.body for each in self.all("html") if not each.body.startswith("<style>"))

    @property
    def tracebacks(self):
        return [f"{each.type}: {each.message}" for each in self.all("exception")]

    def click(self, label):
        return WidgetState(id=self.one("button", label).id, trigger_value=True)

    def set(self, kind, label, **value):
        widget = self.one(kind, label).id
        self.values[widget] = WidgetState(id=widget, **value)

    async def choose(self, label, option):
        self.set("selectbox", label, string_value=option)
        return await self.run()

    async def pick(self, label, option):
        self.set("button_group", label, string_array_value={"data": [option]})
        return await self.run()

    async def ask(self, message):
        """The reply of the page's lab or lesson."""
        state = json.dumps({"asked": {"message": message, "revision": 1}})
        await self.run(WidgetState(id=self.all("bidi_component")[0].id, json_value=state))
        return json.loads(self.all("bidi_component")[0].json)["answered"]["reply"]

    async def ask_where_to_put(self, name):
        request = BackMsg(
            file_urls_request={"request_id": name, "file_names": [name], "session_id": self.session}
        )
        await self.socket.send(request.SerializeToString())

    async def upload(self, label, name, data):
        """Put a file in a box. The next run sees it."""
        await self.ask_where_to_put(name)
        while not (message := await self.receive()).HasField("file_urls_response"):
            pass
        (urls,) = message.file_urls_response.file_urls
        await asyncio.to_thread(self._put, urls.upload_url, name, data)
        info = {"name": name, "size": len(data), "file_id": urls.file_id, "file_urls": urls}
        self.set("file_uploader", label, file_uploader_state_value={"uploaded_file_info": [info]})

    def _put(self, path, name, data):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.request("GET", "/_stcore/health")
            health = connection.getresponse()
            health.read()
            token = SimpleCookie(health.getheader("Set-Cookie"))["_streamlit_xsrf"].value
            head = f'--edge\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'
            headers = {
                "Content-Type": "multipart/form-data; boundary=edge",
                "Cookie": f"_streamlit_xsrf={token}",
                "X-Xsrftoken": token,
            }
            connection.request("PUT", path, head.encode() + data + b"\r\n--edge--\r\n", headers)
            assert connection.getresponse().status == 204


LONG_SEARCH = "family=ordinal&other=cem&up_to=8"
"""A true claim, on more cases than there is time for."""


async def ask_until(visitor, query, words):
    """As the page that tests an intuition does."""
    async with asyncio.timeout(PATIENCE):
        while words not in json.dumps(reply := await visitor.ask({"query": query})):
            pass
    return reply


def until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "It never came to pass."
        time.sleep(0.1)


def processes():
    """{id: (parent's id, megabytes)} of those that are alive."""
    rows = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,rss=,stat="], text=True).splitlines()
    return {
        int(pid): (int(parent), int(size) / 1024)
        for pid, parent, size, state in map(str.split, rows)
        if not state.startswith("Z")
    }


def children(pid):
    return {child for child, (parent, _) in processes().items() if parent == pid}


def megabytes(pid):
    """Resident in a process and its children."""
    return sum(size for each, (parent, size) in processes().items() if pid in (each, parent))
