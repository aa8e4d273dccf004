"""What the two labs do in the same way: links, examples, requests, previews and the reply."""

import tomllib
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

import streamlit as st

from pages.parts.component import Json
from pages.parts.export import exports
from pages.parts.links import Fields, read_query, write_query
from pages.parts.site import ASSETS
from whyscore.errors import InputError
from whyscore.explain.blocks import Block
from whyscore.explain.html import to_html
from whyscore.figures.sketch import Spec
from whyscore.figures.style import Canvas
from whyscore.wording import quoted


class LabState(Protocol):
    """A dataclass of JSON values, which raises InputError if it is built with bad ones."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def example(self) -> str: ...

    @classmethod
    def from_fields(cls, fields: Fields) -> Self: ...

    def fields(self) -> dict[str, str]: ...


Number = int | float | Fraction
State = TypeVar("State", bound=LabState)


@dataclass(frozen=True)
class Example(Generic[State]):
    title: str
    caption: str
    state: State


class Scene(ABC):
    """One state, scored. Everything on the screen is read from here."""

    @abstractmethod
    def summary(self) -> Json:
        """The scores and remarks that are always on show."""

    @abstractmethod
    def panels(self) -> list[Json]:
        """The graphs under the editor: each has an `id`, a `title` and a `footer`."""

    @abstractmethod
    def title(self, topic: str) -> str: ...

    @abstractmethod
    def figure(self, topic: str, canvas: Canvas) -> Spec | None: ...

    @abstractmethod
    def working(self, topic: str) -> list[Block]: ...

    @abstractmethod
    def setting(self) -> list[Block]:
        """The state in words, for a reader who cannot see the editor."""

    @abstractmethod
    def topics(self) -> list[str]:
        """Those whose working is exported."""

    @abstractmethod
    def quantities(self) -> dict[str, Number]:
        """The numbers that a lesson can quote and compare. Stored lessons depend on these names."""

    @abstractmethod
    def changes_from(self, before: Self) -> list[Json]:
        """What moving from `before` to here does to each score."""


class Lab(ABC, Generic[State]):
    name: str
    path: str
    state_type: type[State]
    switches: tuple[str, ...]
    """Parts of the state that change the view but not the case."""

    @abstractmethod
    def scene(self, state: State) -> Scene: ...

    @abstractmethod
    def act(self, state: State, request: Json) -> State:
        """An edit whose text needs reading or checking."""

    @abstractmethod
    def parts(self, state: State) -> dict[str, object]:
        """What the scores depend on, in a form that compares equal when they do."""

    @abstractmethod
    def usual_part(self, state: State) -> str:
        """The part that a challenge lets the student change, unless it names others."""

    @cached_property
    def examples(self) -> dict[str, Example[State]]:
        entries = tomllib.loads((ASSETS / f"{self.name}-examples.toml").read_text(encoding="utf-8"))
        return {
            key: Example(
                entry.pop("title"),
                entry.pop("caption"),
                self.state_type.from_fields({**entry, "example": key}),
            )
            for key, entry in entries.items()
        }

    def from_fields(self, fields: Fields) -> State:
        if set(fields) - {"example"}:
            return self.state_type.from_fields(fields)
        key = fields.get("example", next(iter(self.examples)))
        if key not in self.examples:
            raise InputError(f"There is no example called {quoted(key)}.")
        return self.examples[key].state

    def link(self, state: State) -> str:
        return f"{self.path}?{write_query(state.fields())}"

    def serve(self, message: Json) -> Json:
        """Answer the lab's own page, and keep its state for the session's other pages."""
        reply = self.respond(message)
        if "state" in reply:
            st.session_state[f"latest {self.name}"] = reply["state"]
        return reply

    def latest(self) -> State:
        kept = st.session_state.get(f"latest {self.name}")
        return self.state_type(**kept) if kept else self.from_fields({})

    def respond(self, message: Json) -> Json:
        """Answer the browser. A request that fails leaves the state as it was."""
        try:
            state = self.state_type(**message["state"]) if message.get("state") else self.from_fields({})
            write_query(state.fields())
        except InputError as error:
            return {"refusal": str(error)}
        errors: list[str | None] = []
        for request in message.get("requests", []):
            try:
                changed = self._answer(state, request)
                write_query(changed.fields())
            except InputError as error:
                errors.append(str(error))
            else:
                state = changed
                errors.append(None)
        return {
            "state": asdict(state),
            "errors": errors,
            "view": self.view(state, message.get("ui", {}), message.get("drawn", "")),
        }

    def _answer(self, state: State, request: Json) -> State:
        if request["kind"] == "example":
            return self.from_fields({"example": request["id"]})
        if request["kind"] != "link":
            return self.act(state, request)
        try:
            return self.from_fields(read_query(request["query"]))
        except InputError as error:
            raise InputError(f"This link cannot be opened. {error}") from None

    def view(self, state: State, ui: Json, drawn: str = "") -> Json:
        scene = self.scene(state)
        example = self.examples.get(state.example)
        untouched = example is not None and self.same_case(example.state, state)
        view = {
            **scene.summary(),
            "query": write_query(state.fields()),
            "switches": self.switches,
            "examples": [{"id": key, "title": each.title} for key, each in self.examples.items()],
            "example": state.example if example else "",
            "edited": not untouched,
            # A caption describes the example as it was written, so it goes with the first edit.
            "caption": example.caption if example and untouched else "",
            "panels": scene.panels(),
        }
        # Picking something up changes no graph, and the browser says when it already has these.
        view["drawing"] = f"{view['query']} {ui.get('size')} {ui.get('dark')}"
        if "size" in ui and view["drawing"] != drawn:
            for panel in view["panels"]:
                panel["figure"] = scene.figure(panel["id"], canvas_for(ui, ui["size"]))
        if large := ui.get("large"):
            topic = large["topic"]
            view["large"] = {
                "topic": topic,
                "title": scene.title(topic),
                "figure": scene.figure(topic, canvas_for(ui, large["size"])),
                "html": to_html(scene.working(topic)),
            }
        if ui.get("exports"):
            view["exports"] = exports(scene, self.name, state.fields(), bool(ui.get("dark")))
        if options := ui.get("options"):
            view["previews"] = {key: self._preview(state, scene, patch) for key, patch in options.items()}
        return view

    def same_case(self, one: State, other: State) -> bool:
        ours, theirs = vars(one), vars(other)
        return all(ours[name] == theirs[name] for name in ours if name not in self.switches)

    def _preview(self, state: State, scene: Scene, patch: Json) -> list[Json] | None:
        try:
            return self.scene(self.state_type(**{**vars(state), **patch})).changes_from(scene)
        except InputError:
            return None


def canvas_for(ui: Json, size: list[float]) -> Canvas:
    width, height = (min(max(int(length), 160), 4000) for length in size)
    return Canvas(width, height, bool(ui.get("dark")))
