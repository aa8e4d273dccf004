"""Thirty users on one server, each picking up and dropping a mention every 3 seconds, against one user.

Each user is a WebSocket client that speaks Streamlit's protocol as the page does, so the times are the
server's, from a drop to its scores and three graphs, without a browser's drawing.
"""

import argparse
import asyncio
import json
import random
import subprocess
from time import perf_counter

import numpy as np
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from benchmarks.drop import board
from tests.harness import serving
from whyscore import coref

PERIOD = 3
HELD_FOR = 0.6
SCREEN = {"size": [400, 340], "dark": False}


class Student:
    def __init__(self, socket):
        self.socket = socket
        self.component = self.fragment = self.page = ""
        self.revision = 0

    async def exchange(self, message=None):
        request = BackMsg()
        run = request.rerun_script
        run.page_script_hash, run.fragment_id = self.page, self.fragment
        if message:
            self.revision += 1
            state = json.dumps({"asked": {"message": message, "revision": self.revision}})
            run.widget_states.widgets.add(id=self.component, json_value=state)
        await self.socket.send(request.SerializeToString())
        reply = None
        while True:
            answer = ForwardMsg.FromString(await asyncio.wait_for(self.socket.recv(), 60))
            if answer.HasField("navigation"):
                self.page = answer.navigation.page_script_hash
            if answer.delta.new_element.HasField("bidi_component"):
                component = answer.delta.new_element.bidi_component
                self.component, self.fragment = component.id, answer.delta.fragment_id
                answered = json.loads(component.json)["answered"]
                reply = answered and {**answered["reply"], "revision": answered["revision"]}
            if answer.HasField("script_finished"):
                return reply


def moved(system, mention, target):
    clusters = [
        [m for m in cluster if m != mention] + [mention] * (at == target)
        for at, cluster in enumerate([*system, []])
    ]
    return [cluster for cluster in clusters if cluster]


async def attend(port, seed, drops, everyone_is_in):
    """Returns the time of each drop, and the drops whose answer was missing or for another board."""
    rng = random.Random(seed)
    async with connect(
        f"ws://127.0.0.1:{port}/_stcore/stream", subprotocols=["streamlit"], max_size=None, proxy=None
    ) as socket:
        student = Student(socket)
        await student.exchange()
        state = (
            await student.exchange({"requests": [{"kind": "link", "query": board(12)[0][1:]}], "ui": SCREEN})
        )["state"]
        await everyone_is_in.wait()
        start = perf_counter() + rng.uniform(0, PERIOD)
        times, answers, drawn = [], [], ""
        for turn in range(drops):
            await asyncio.sleep(start + turn * PERIOD - perf_counter())
            mention = rng.choice(state["mentions"])
            options = {
                str(at): {"system": moved(state["system"], mention, at)}
                for at in range(len(state["system"]) + 1)
            }
            await student.exchange({"state": state, "ui": {**SCREEN, "options": options}, "drawn": drawn})
            dropped = start + turn * PERIOD + HELD_FOR
            await asyncio.sleep(dropped - perf_counter())
            state = {**state, **rng.choice(list(options.values()))}
            reply = await student.exchange({"state": state, "ui": SCREEN})
            drawn = reply["view"]["drawing"]
            times.append(perf_counter() - dropped)
            answers.append((state, student.revision, reply))
        return times, answers


def is_lost(state, revision, reply):
    if not reply or (reply["revision"], reply["state"]) != (revision, state):
        return True
    shown = reply["view"]["scores"]["rows"][-1]["cells"][-1]["value"]
    drawn = [panel for panel in reply["view"]["panels"] if panel["figure"]]
    return shown != coref.score(state["gold"], state["system"]).conll or len(drawn) != 3


async def lecture(server, users, drops):
    barrier = asyncio.Barrier(users)
    results = await asyncio.gather(*(attend(server.port, seed, drops, barrier) for seed in range(users)))
    times = [1000 * time for times, _ in results for time in times]
    lost = sum(is_lost(*answer) for _, answers in results for answer in answers)
    megabytes = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])) / 1024
    median, p95 = np.percentile(times, [50, 95])
    print(
        f"{users:2} users: median {median:.0f} ms, p95 {p95:.0f} ms, "
        f"{lost} of {len(times)} drops lost, server {megabytes:.0f} MB"
    )
    return p95


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--users", type=int, default=30)
    parser.add_argument("--drops", type=int, default=20)
    arguments = parser.parse_args()
    with serving() as server:
        alone, together = (
            asyncio.run(lecture(server, users, arguments.drops)) for users in (1, arguments.users)
        )
    print(f"p95 is {together / alone:.1f}× that of one user")


if __name__ == "__main__":
    main()
