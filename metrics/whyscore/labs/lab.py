"""What the two labs do in the same way: links, requests, previews and the reply."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any, ClassVar

from whyscore.core.errors import InputError
from whyscore.core.language import asked_for, language, speaking, tr, tr_in, translatable
from whyscore.core.wording import between_sentences, quoted
from whyscore.labs.checking import checked
from whyscore.labs.examples import EXAMPLE_WORDS, Examples, State
from whyscore.labs.export import exports
from whyscore.labs.focus import Focus
from whyscore.labs.glossary import glossary
from whyscore.labs.headlines import all_on_panels
from whyscore.labs.large import large_view
from whyscore.labs.links import Fields, read_query, write_query
from whyscore.labs.messages import (
    Answer,
    Change,
    LabMessage,
    OpenCase,
    OpenExample,
    OpenLink,
    Outcome,
    Refusal,
    Screen,
    StateJson,
    Term,
    View,
)
from whyscore.labs.pictures import canvas_for, for_the_browser
from whyscore.labs.qr import qr_code
from whyscore.labs.scene import Scene

EXAMPLES_PIN = translatable("The pinned A was part of the example, so it went with it. Undo brings it back.")


class Lab(Examples[State]):
    path: str
    headline: str
    first_lesson: str
    edit_type: Any
    """The union of the requests that `act` takes."""
    display_fields: tuple[str, ...]
    """Fields of the state that change the view but not the case."""
    visitors_fields: tuple[str, ...]
    """Those of them that are the visitor's own choice, and outlast Reset and a change of case."""

    part_names: ClassVar[dict[str, str]]
    """Each of `parts` in plain words."""

    def __init__(self, metrics: Mapping[str, Any]) -> None:
        """`metrics` are those of the scoreboard: ours, and then any of the user's own."""
        self.metrics = metrics
        self._terms: dict[str, list[Term]] = {}

    @property
    def terms(self) -> list[Term]:
        if language() not in self._terms:
            self._terms[language()] = glossary(self.metrics.values())
        return self._terms[language()]

    @abstractmethod
    def new_scene(self, state: State) -> Scene: ...

    def scene(self, state: State, focus: Focus | None = None) -> Scene:
        scene = self.new_scene(state)
        scene.focus = focus
        return scene

    @abstractmethod
    def act(self, state: State, request: Any) -> State:
        """An edit whose text needs reading or checking."""

    @abstractmethod
    def side_effects(self, before: State, typed: State) -> str:
        """What typing a new case took away, if the user should be told."""

    @abstractmethod
    def holds_case(self, fields: Fields) -> bool:
        """Whether a link has the fields that it needs to stand alone."""

    @abstractmethod
    def parts(self, state: State) -> dict[str, object]:
        """What the scores depend on, in a form that compares equal when they do."""

    @abstractmethod
    def usual_part(self, state: State) -> str:
        """The part that a challenge lets the student change, unless it names others."""

    def from_fields(self, fields: Fields) -> State:
        """With an example and no case of their own, the fields are changes to that example."""
        if self.holds_case(fields) or (set(fields) - set(self.visitors_fields) and "example" not in fields):
            return self.state_type.from_fields(fields)
        key = fields.get("example", next(iter(self.examples)))
        if key not in self.examples:
            raise InputError(tr("There is no example called {name}.", name=quoted(key)))
        return self.state_type.from_fields({**self.examples[key].state.fields(), **fields})

    def with_changes(self, state: State, changes: Fields) -> State:
        """The state with some of its link's fields written anew, as a lesson's solution is."""
        return self.from_fields({**state.fields(), **changes})

    def from_json(self, state: StateJson | None) -> State:
        return self.state_type(**checked(state, self.state_type, "state")) if state else self.from_fields({})

    def link(self, state: State, app: str = "./") -> str:
        return f"{app.rstrip('/')}{self.path.removeprefix('.')}?{write_query(state.fields())}"

    def respond(self, message: LabMessage, focus: Focus | None = None) -> Answer | Refusal:
        """Answer the browser. A request that fails leaves the state as it was."""
        with speaking(asked_for(message)):
            return self._respond(message, focus)

    def _respond(self, message: LabMessage, focus: Focus | None) -> Answer | Refusal:
        try:
            checked(message, LabMessage, "message")
            requests = message.get("requests", [])
            # A request is about the words that were on the screen, though the language may have changed since.
            state, errors, outcomes = self.after(self.from_json(message.get("state")), requests)
            state = self.in_language(state, focus)
            before = self._before(message, outcomes, focus)
            view = self.view(state, message.get("ui", {}), message.get("drawn", ""), before, focus)
        except InputError as error:
            return {"refusal": str(error)}
        return {"state": asdict(state), "errors": errors, "outcomes": outcomes, "view": view}

    def _before(
        self, message: LabMessage, outcomes: list[Outcome | None], focus: Focus | None
    ) -> State | None:
        """After requests, the last of them is the move. Opening or typing a case is none."""
        done = [outcome for outcome in outcomes if outcome]
        earlier = [message.get("before"), message.get("state"), *(outcome["state"] for outcome in done)]
        if (done and done[-1]["start"]) or not earlier[-2]:
            return None
        try:
            return self.in_language(self.from_json(earlier[-2]), focus)
        except InputError:
            return None  # Two quick edits can pass through a state that would have been refused.

    def after(
        self, state: State, requests: list[dict[str, Any]]
    ) -> tuple[State, list[str | None], list[Outcome | None]]:
        errors: list[str | None] = []
        outcomes: list[Outcome | None] = []
        for request in requests:
            try:
                changed, start = self._answer(
                    state, checked(request, OpenLink | OpenCase | OpenExample | self.edit_type, "request")
                )
                write_query(changed.fields())  # Every state must fit in a link.
            except InputError as error:
                errors.append(str(error))
                outcomes.append(None)
                continue
            notice = self.side_effects(state, changed) if request["kind"] in ("type", "paste") else ""
            errors.append(None)
            outcomes.append(
                {"state": asdict(changed), "start": asdict(start) if start else None, "notice": notice}
            )
            state = changed
        return state, errors, outcomes

    def _answer(self, state: State, request: Any) -> tuple[State, State | None]:
        """The new state, and what Reset should return to if this opens or types a case."""
        match request["kind"]:
            case "link":
                linked = self._opened(request["query"])
                return linked, linked
            case "example":
                case = self.in_language(self.from_fields({"example": request["id"]}))
            case "case":
                case = self._opened(request["query"])
            case "type" | "paste":
                case = self.act(state, request)
            case _:
                return self.act(state, request), None
        return self._for_visitor_of(state, case), case

    def _for_visitor_of(self, state: Any, case: Any) -> Any:
        return replace(case, **{name: getattr(state, name) for name in self.visitors_fields})

    def _opened(self, query: str) -> State:
        try:
            return self.in_language(self.from_fields(read_query(query)))
        except InputError as error:
            raise InputError(tr("This link cannot be opened. {fault}", fault=error)) from None

    def view(
        self,
        state: State,
        ui: Screen,
        drawn: str = "",
        before: State | None = None,
        focus: Focus | None = None,
    ) -> View:
        # A class is shown the main scores alone, whatever the lecturer had open.
        is_plain = ui.get("presenting", False) and not focus
        scene = self.scene(self._without_more(state) if is_plain else state, focus)
        scene.screen = ui
        if before and scene.follows(earlier := self.scene(before, focus)):
            scene.before = earlier
        example = self.example(state.example) if state.example in self.examples else None
        untouched = example is not None and self.same_case(example.state, state)
        query, dark = write_query(state.fields()), ui.get("dark", False)
        summary = scene.summary()
        moves = (
            {change["hook"]: change for change in scene.changes_from(scene.before)} if scene.before else {}
        )
        for row in summary["scores"]["rows"]:
            for cell in row["cells"]:
                if cell and cell["hook"] in moves:
                    row["moved"] = moves[cell["hook"]]
        panels = scene.panels()
        summary["scores"]["hidden"] = all_on_panels(summary["scores"], panels)
        moved_from = before.fields() if before and scene.before else ""
        credit = example.credit if example else ""
        if credit and not (untouched or focus):
            credit = tr("Edited. The original: {credit}", credit=credit)
        view: View = {
            "scores": summary["scores"],
            # A step says for itself what the metrics make of A and B.
            "verdict": "" if focus else summary["verdict"],
            "remark": summary["remark"],
            "between_sentences": between_sentences(),
            "query": query,
            "editor": scene.editor(),
            "switches": scene.switches(),
            "display_fields": list(self.display_fields),
            "visitors_fields": list(self.visitors_fields),
            "examples": [
                {"id": key, "title": tr_in(EXAMPLE_WORDS, each.title)} for key, each in self.examples.items()
            ],
            "example": state.example if example else "",
            "edited": not untouched,
            # A caption describes the example as it was written, so it goes with the first edit.
            "caption": example.caption if example and untouched else "",
            "note": self.note(state),
            "credit": credit,
            "headline": tr(self.headline),
            "first_lesson": f"./lessons?lesson={self.first_lesson}",
            "cue": example.cue if example and untouched else None,
            "glossary": self.terms,
            "controls": focus.controls if focus else None,
            "panels": panels,
            "diagnosed": [{"id": key, "title": title} for key, title in scene.diagnosed().items()]
            if not focus
            else [],
            # Picking something up changes no graph, and the browser says when it already has these.
            "drawing": f"{query} {ui.get('size')} {dark} {is_plain} {moved_from}",
        }
        if "size" in ui and view["drawing"] != drawn:
            for panel in view["panels"]:
                if picture := scene.picture(panel["id"], canvas_for(ui["size"], dark)):
                    panel["picture"] = for_the_browser(picture)
        if large := ui.get("large"):
            view["large"] = large_view(scene, large, dark)
        if ui.get("exports"):
            view["exports"] = exports(scene, self.scene(self._without_more(state), focus), dark)
        if "qr" in ui:
            view["qr"] = qr_code(ui["qr"])
        if options := ui.get("options"):
            view["previews"] = {key: self._preview(state, scene, patch) for key, patch in options.items()}
        return view

    def _without_more(self, state: Any) -> Any:
        return replace(state, more=False)

    def same_case(self, one: State, other: State) -> bool:
        ours, theirs = vars(one), vars(other)
        return all(ours[name] == theirs[name] for name in ours if name not in (*self.display_fields, "note"))

    def _preview(self, state: State, scene: Scene, patch: StateJson) -> list[Change] | None:
        try:
            return self.scene(self.from_json({**vars(state), **patch}), scene.focus).card(scene)
        except InputError:
            return None
