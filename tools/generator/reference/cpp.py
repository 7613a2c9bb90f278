"""The C++ reference."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator

from spec.calls import CALLS

from ..cpp import methods_of
from ..header import Header
from ..output import ROOT
from .markdown import described

START = """\
# C++ reference

Include `mpishim.hpp`. All of this is in the namespace `mpishim`, and a failure throws `Error`. The
[rules](cpp-rules.md) have the rest, with `to_mpi` and `from_mpi`. The constants are
[C's](c.md#constants).
"""


def section(title: str, code: str, text: str = "") -> str:
    return "\n\n".join(filter(None, [f"## {title}", text, f"```cpp\n{code}```\n"]))


def calls(kind: str, header: Header) -> Iterator[str]:
    for it in methods_of(kind, CALLS, header):
        yield from textwrap.wrap(it.doc, 96, initial_indent="// ", subsequent_indent="// ")
        yield textwrap.fill(f"{it.head};", 96, subsequent_indent="    ")


def page() -> str:
    header, handwritten = Header((ROOT / "include/mpishim.h").read_text()), described("cpp")
    parts = [START, *(section(**it) for it in handwritten["classes"])]
    for kind in ("comm", "win"):
        code = "".join(f"{line}\n" for line in calls(kind, header))
        parts.append(section(f"{kind.title()}'s calls", code))
    return "\n".join([*parts, *(section(**it) for it in handwritten["others"])])
