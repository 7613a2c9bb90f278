"""What the description of a call holds."""

from __future__ import annotations

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from .roles import Begun, Role

# In place of the Rust of a call that only the Fortran module has.
FORTRAN_ONLY = ""
# A parameter has Fortran's name, unless it is here.
C_NAMES = {"data": "buffer"}
PYTHON_NAMES = {
    **{"data": "buf", "origin": "buf", "send": "sendbuf", "recv": "recvbuf"},
    **{"send_tag": "sendtag", "recv_tag": "recvtag", "exit_status": "code", "element": "dtype"},
}


@dataclass(frozen=True)
class Parameter:
    name: str
    role: Role

    def fill(self, template: str, names: dict[str, str] | None = None) -> str:
        """One of the role's templates, for the language that has these `names`."""
        side = next((side for side in ("send", "recv") if self.name.startswith(f"{side}_")), "")
        name = (names or {}).get(self.name, self.name)
        return template.format(name, side=side, side_=side and f"{side}_")


@dataclass(frozen=True)
class Call:
    name: str
    topic: str
    doc: str
    parameters: tuple[Parameter, ...]
    rust: str
    python: tuple[str, ...]
    keeps: bool
    waits: bool
    then: str

    def having(self, *kinds: str) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.role.kind in kinds]

    @property
    def keeps_memory(self) -> bool:
        """Whether its data may be used after it has returned."""
        return self.keeps or bool(self.having("win", "transfer"))

    def doc_with(self, names: dict[str, str]) -> str:
        return re.sub(r"`(\w+)`", lambda it: f"`{names.get(it[1], it[1])}`", self.doc)


class Topic:
    """A section of the reference. Calling it describes a call of that section."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.calls: list[Call] = []

    def __call__(
        self,
        rust: str,
        python: Sequence[str] = (),
        *,
        keeps: bool = False,
        waits: bool = True,
        then: str = "",
    ) -> Callable[[Callable[..., None]], None]:
        """`calls/__init__.py` says what the arguments mean."""

        def describe(function: Callable[..., None]) -> None:
            listed = inspect.signature(function).parameters.values()
            parameters = tuple(Parameter(each.name, each.annotation) for each in listed)
            doc = " ".join((function.__doc__ or "").split())
            forms = (python,) if isinstance(python, str) else tuple(python)
            name, options = function.__name__, (keeps, waits, then)
            self.add(Call(name, self.title, doc, parameters, rust, forms, *options))

        return describe

    def add(self, call: Call) -> None:
        self.calls.append(call)


class Collectives(Topic):
    """Each description gives a blocking call, and a non-blocking one whose name begins with i."""

    def add(self, call: Call) -> None:
        inputs = ", ".join(parameter.fill("{0}", C_NAMES) for parameter in call.parameters)
        function, _, arguments = call.rust.partition("(")
        rust = f"collective::{function}::<{{}}>({arguments or f'{inputs})'}"
        super().add(replace(call, rust=f"{rust.format('false')}.map(drop)"))
        starting = replace(
            call,
            name=f"i{call.name}",
            doc=f"Starts `mpishim_{call.name}`, and gives a transfer to wait for.",
            parameters=(*call.parameters, Parameter("transfer", Begun)),
            rust=f"{rust.format('true')}.map(|serial| serial.0)",
            python=tuple(f"i{form} -> Transfer" for form in call.python),
            then="",
        )
        super().add(starting)
