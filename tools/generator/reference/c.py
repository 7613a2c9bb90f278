"""The C reference, from spec/ and from the comments that cbindgen puts in mpishim.h."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator

from spec.calls import CALLS
from spec.irregular import TOPICS

from ..output import ROOT
from .markdown import entries, entry, table

START = """\
# C reference

Include `mpishim.h` and link `-lmpishim`. A function that returns `mpishim_result` gives
`MPISHIM_OK`, or an error code with a message in `mpishim_last_error()`. See the
[C guide](../c.md) and the [conventions](conventions.md).
"""
COMMENT = r"(/\*\*(?:(?!\*/).)*\*/)\n"
WITH_MPI = "## With mpi.h\n\nInclude `mpi.h` first.\n"
WITH_PYTHON = """\
## In a Python extension

Include `mpishim_python.h`, which passes handles and arrays between Python objects and C. It needs
neither mpi.h nor mpi4py. Hold the GIL to call the `mpishim_python_` functions.
"""


def tidy(declaration: str) -> str:
    return " ".join(declaration.replace("struct ", "").split())


def functions(header: str) -> dict[str, str]:
    found = re.findall(
        rf"^{COMMENT}([\w *]+?\b(mpishim_\w*[^_])\([^;{{]*\))\s*[;{{]", header, re.M | re.S
    )
    return {name: entry(name, "c", [f"{tidy(code)};"], comment) for comment, code, name in found}


def by_topic(header: str) -> Iterator[str]:
    topics = {f"mpishim_{call.name}": call.topic for call in CALLS}
    for topic, names in TOPICS.items():
        topics |= {f"mpishim_{name}": topic for name in names.split()}
    found = functions(header)
    if homeless := found.keys() - topics.keys():
        sys.exit(f"{min(homeless)} needs a topic in spec/irregular.py")
    for topic in dict.fromkeys(topics.values()):
        yield f"## {topic}\n"
        yield from (text for name, text in found.items() if topics[name] == topic)


def types(header: str) -> Iterator[str]:
    pattern = rf"^{COMMENT}typedef (?:struct \w+ \{{\n(.*?)^\}}|(\w+)) (\w+);"
    for comment, body, base, name in re.findall(pattern, header, re.M | re.S):
        yield entry(name, "c", [f"typedef {base or 'struct { ... }'} {name};"], comment)
        if fields := re.findall(rf"{COMMENT}(.*?);", body, re.S):
            yield table(("Field", "Meaning"), [(tidy(code), text) for text, code in fields])


def page() -> str:
    header = (ROOT / "include/mpishim.h").read_text()
    constants = re.findall(rf"^{COMMENT}#define (\w+) ", header, re.M | re.S)
    parts = [START, *by_topic(header), WITH_MPI, *entries("c", "with_mpi")]
    parts += [WITH_PYTHON, *entries("c", "with_python")]
    parts += ["## Types\n", *types(header), "## Constants\n"]
    return "\n".join([*parts, table(("Constant", "Meaning"), [it[::-1] for it in constants])])
