"""The Fortran reference."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from spec.calls import CALLS
from spec.fortran import STRUCTS
from spec.model import Call
from spec.roles import Role

from ..dummies import GUARD, Dummy, blocking_form, declarations, dummies_of, parse
from ..fortran import field
from ..header import Header
from ..output import ROOT
from .markdown import entries, entry

START = """\
# Fortran reference

`use mpishim`. The [guide](../fortran.md) shows how, and the [rules](fortran-rules.md) have the rare
cases. The constants are [C's](c.md#constants).

| In a declaration | Means |
|---|---|
| `[name]`, `[name=]` | Optional; the second needs its keyword |
| `integer`, `logical` | Of 4 or 8 bytes. An operation may be a `type(MPI_Op)` too |
| `type(*) :: data(..)` | [Any scalar, array or buffer](fortran-rules.md#arrays) |
| `intent(out)` | A result. It keeps its value if the call fails |
| `ierror` | An `integer, intent(out)`. Without it, a failure is an `error stop` |
"""


def is_not_intent(attribute: str) -> bool:
    return not attribute.startswith("intent")


def shown(dummy: Dummy, role: Role | None) -> Dummy:
    """As the caller sees it. The module declares integers as any type, and results as `inout`."""
    dummy = dummy.without("optional")
    if dummy.name == "first":
        return dummy._replace(shape="")
    if dummy.is_data or not role or role.kind == "declared":
        return dummy._replace(attributes=tuple(sorted(dummy.attributes, key=is_not_intent)))
    if dummy.type == "type(*)":
        kind = "logical" if role.kind == "flag" else "integer"
        dummy = dummy._replace(type=kind, shape=dummy.shape.replace("(..)", ""))
    if role.export.is_result or role.kind in ("status", "transfer"):
        dummy = dummy.without("intent(inout)").with_("intent(out)")
    return dummy


def signature(call: Call) -> list[str]:
    roles = {
        parse(parameter.fill(template)).name: parameter.role
        for parameter in call.parameters
        for template in parameter.role.fortran.dummies
    }
    listed, declared, mark = [], [], ""
    for it in dummies_of(call):
        if it == parse(GUARD):
            mark = "="
            continue
        listed.append(f"[{it.name}{mark}]" if it.is_optional else it.name)
        if it.name != "ierror":
            declared.append(shown(it, roles.get(it.name)))
    lines = declarations(declared)
    if blocking_form(call) and call.having("send"):
        lines.append("! Without transfer, data is intent(in), and may be an expression.")
    return [f"call mpishim_{call.name}({', '.join(listed)})", *(f"  {it}" for it in lines)]


def regular() -> Iterator[str]:
    for topic, calls in itertools.groupby(CALLS, lambda call: call.topic):
        yield f"## {topic}\n"
        for call in calls:
            yield entry(f"mpishim_{call.name}", "fortran", signature(call), call.doc)


def structs() -> Iterator[str]:
    """Users see the runtime through a handwritten type."""
    header = Header((ROOT / "include/mpishim.h").read_text())
    for name in (f"mpishim_{it}" for it in STRUCTS if it != "runtime"):
        components = [field(it).partition(" = ")[0] for it in header.structs[name]]
        yield entry(f"type({name})", "fortran", components, "")


def page() -> str:
    parts = [START, "## Starting, errors, conversions and lists of transfers\n"]
    parts += ["`mpishim_f2c(fortran, handle)` and `mpishim_c2f` also take mpi_f08's types.\n"]
    parts += [*entries("fortran", "procedures"), *regular(), "## Types\n"]
    parts += ["Their components are described [as in C](c.md#types).\n"]
    return "\n".join([*parts, *entries("fortran", "types"), *structs()])
