"""How a result shows itself in a notebook. This is the one place where a room reaches upward, and only when asked."""

from collections.abc import Iterable
from pkgutil import resolve_name
from typing import Any, Self

LOCAL_APP = "http://127.0.0.1:8501/"


def _view(result: object) -> Any:
    return resolve_name("whyscore.notebook.display:view_of")(result)


class Displayed:
    own_metrics: tuple[Any, ...] = ()
    """A user's, for its table to have beside ours."""

    def showing(self, own_metrics: Iterable[Any]) -> Self:
        vars(self)["own_metrics"] = tuple(own_metrics)
        return self

    def to_frame(self) -> Any:
        """Its table as a pandas DataFrame, unrounded."""
        return _view(self).frame()

    def _repr_html_(self) -> str:
        return str(_view(self).html())


class Linked(Displayed):
    def link(self, app: str = LOCAL_APP) -> str:
        """The address that opens this in its lab, on a running app or a published site."""
        return str(_view(self).link(app))
