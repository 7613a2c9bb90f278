"""The Python reference, from the docstrings of the built package."""

from __future__ import annotations

import importlib
import inspect
import textwrap
from collections.abc import Iterator
from typing import Any

from .markdown import described, entry

START = """\
# Python reference

`import mpishim`. See the [guide](../python.md) and the [rules](python-rules.md). It has type stubs.
"""


def call(name: str, function: Any) -> str:
    listed = inspect.signature(function).parameters.values()
    plain = [it.replace(annotation=it.empty) for it in listed if it.name not in ("self", "cls")]
    return f"{name}{inspect.Signature(plain)}".replace(", /", "")


def attributes(owner: type) -> dict[str, str]:
    return dict(described("python").get(owner.__name__, {}))


def members(title: str, owner: type, inherited: tuple[type, ...]) -> Iterator[str]:
    texts = attributes(owner)
    for name in sorted({*dir(owner), *texts}):
        is_inherited = any(name in dir(it) or name in attributes(it) for it in inherited)
        if name.startswith("_") or is_inherited:
            continue
        member = None if name in texts else getattr(owner, name)
        spelling = [call(name, member)] if inspect.isroutine(member) else []
        yield entry(f"{title}.{name}", "python", spelling, texts.get(name, member.__doc__ or ""))


def page() -> str:
    package, ffi = (importlib.import_module(it) for it in ("mpishim", "mpishim.cffi"))
    public = {name: getattr(package, name) for name in package.__all__}
    handle = importlib.import_module("mpishim._kinds").Handle
    parts = [START, "## Functions\n"]
    for name, it in public.items():
        if inspect.isroutine(it):
            parts.append(entry(name, "python", [call(name, it)], inspect.getdoc(it) or ""))
    parts += ["## Every kind of handle\n", f"{handle.__doc__}\n"]
    parts += [entry("Handle", "python", ["Comm(handle)"], handle.__new__.__doc__)]
    parts += members("Handle", handle, ())
    classes = {name: it for name, it in public.items() if isinstance(it, type)}
    for name, it in (classes | {"cffi.FFI": ffi.FFI}).items():
        parts += [f"## {name}\n", f"{inspect.getdoc(it)}\n"]
        if name in ("Buffer", "Status", "cffi.FFI"):
            made = it if name == "Buffer" else vars(it)["__init__"]
            parts.append(f"```python\n{call(name, made)}\n```\n")
        inherited = (handle,) if issubclass(it, handle) else it.__bases__ * (it is ffi.FFI)
        parts += () if issubclass(it, Exception) else members(name, it, inherited)
    constants = ", ".join(f"`{name}`" for name in dir(package) if name.isupper())
    return "\n".join([*parts, "## Constants\n", textwrap.fill(constants, 100) + "\n"])
