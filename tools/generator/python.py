"""The Python front: the extension's view of the header, its methods, and their stubs."""

from __future__ import annotations

import ast
import re
import textwrap
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from spec.model import PYTHON_NAMES, Call, Parameter

from .exports import doc_comment
from .header import Header, Variable

CLASSES = {"comm": "CommCalls", "win": "WinCalls"}
RANKS_AND_TAGS = ["ANY_SOURCE", "ANY_TAG", "PROC_NULL", "ROOT", "UNDEFINED"]
# The results that may be PROC_NULL.
NEIGHBOURS = ("source", "dest")
# The calls that no thread level forbids.
ON_ANY_THREAD = ("abort", "check", "rank_from_native", "rank_to_native")
# Beside the non-blocking ones, the calls that never wait for another process.
LOCAL = ("iprobe", "bsend_attach", "win_sync")
PLAIN = ("integer", "rank", "native rank", "integer result", "flag", "topology", "handle result")
# Where a list is kept during its call.
ROOMS = {"list": "Space::new()", "blocks": "Lists::new()", "typed blocks": "Lists::new()"}


def short(constant: str) -> str:
    return constant.removeprefix("MPISHIM_")


def rust_type(variable: Variable) -> str:
    names = {"size_t": "usize", "void": "c_void", "char": "c_char"}
    text = names.get(variable.base) or re.sub(r"(u|i)i?nt(\d+)_t", r"\1\2", variable.base)
    for const in variable.pointers:
        text = f"*{'const' if const else 'mut'} {text}"
    return f"[{text}; {variable.length}]" if variable.length else text


def rust_signature(function: Variable) -> str:
    listed = ", ".join(f"{it.name}: {rust_type(it)}" for it in function.parameters or ())
    return f"({listed}) -> {rust_type(function)}"


def rust_declarations(header: Header, predefined: dict[str, str]) -> str:
    lines = ["//! What mpishim.h declares.\n", "#![allow(non_camel_case_types)]\n"]
    lines.append("use std::ffi::{c_char, c_void};\n")
    for name, value in header.constants.items():
        is_bits = re.match(r"MPISHIM_(MODE|MAP|BUFFER|ASSERT)_", name)
        kind = "u32" if is_bits else "i64" if name == "MPISHIM_COUNT_REST" else "i32"
        lines.append(f"pub const {short(name)}: {kind} = {value};")
    rows = ", ".join(f'("{short(name)}", {value})' for name, value in header.constants.items())
    lines.append(f"\npub static CONSTANTS: &[(&str, i64)] = &[{rows}];\n")
    rows = ", ".join(
        f'("{name}", KIND_{kind.upper()}, {name})' for name, kind in predefined.items()
    )
    lines.append("/// The name, kind and constant of each predefined handle.")
    lines.append(f"pub static PREDEFINED: [(&str, i32, i32); {len(predefined)}] = [{rows}];\n")
    for name, fields in header.structs.items():
        lines.append(f"#[repr(C)]\n#[derive(Clone, Copy)]\npub struct {name} {{")
        for field in fields:
            function = f'unsafe extern "C" fn{rust_signature(field)}'
            lines.append(f"pub {field.name}: {function if field.parameters else rust_type(field)},")
        lines.append("}\n")
    lines.append('unsafe extern "C" {')
    lines += [f"pub fn {name}{rust_signature(it)};" for name, it in header.functions.items()]
    return "\n".join([*lines, "}\n"])


class Output(NamedTuple):
    """Its type in each language, the Rust that makes room for it, and the value to return."""

    python: str
    rust: str
    room: str
    value: str

    def named(self, name: str) -> Output:
        return Output(*(part.format(name) for part in self))


OUTPUTS = {
    "integer result": Output("int", "i32", "let mut {} = 0;", "{}"),
    "neighbour": Output("int", "Object<'py>", "let mut {} = 0;", "rank_object(py, {})?"),
    "flag": Output("bool", "bool", "let mut {} = 0;", "{} != 0"),
    "topology": Output(
        "str",
        "Bound<'py, PyString>",
        'static NAMES: Names<4> = Names::new("TOPOLOGY_", TOPOLOGY_NONE); let mut {} = 0;',
        "NAMES.get(py, {})",
    ),
    "handle result": Output(
        "Self", "Object<'py>", "let mut {} = NO_HANDLE;", "handle::wrap(&slf.get_type(), {})?"
    ),
    "status": Output("Status", "Object<'py>", "let mut {} = Status::new(py)?;", "{}.into_object()"),
    "transfer": Output(
        "Transfer", "Bound<'py, Transfer>", "let mut {} = transfer::prepare(py);", ""
    ),
}


@dataclass(frozen=True)
class Form:
    """One Python method, property or function of a call."""

    call: Call
    text: str

    @property
    def is_property(self) -> bool:
        return "(" not in self.text

    @property
    def name(self) -> str:
        return self.text.partition("(")[0]

    @property
    def begins(self) -> bool:
        return self.text.endswith("-> Transfer")

    @property
    def is_plain(self) -> bool:
        """Whether it takes and gives only numbers and handles, and so keeps no object."""
        kinds = {it.role.kind for it in self.call.parameters}
        return kinds <= {self.receiver, *PLAIN} and not self.call.then

    @property
    def receiver(self) -> str:
        """The kind of handle whose method it is, if any."""
        return next((it.role.kind for it in self.call.having(*CLASSES)), "")

    @property
    def defaults(self) -> dict[str, str]:
        """Each parameter's default, or "". Those after "*" are keywords."""
        if self.is_property:
            return {}
        function = ast.parse(f"def {self.text}: ...").body[0]
        assert isinstance(function, ast.FunctionDef)
        listed = (it.partition("=") for it in ast.unparse(function.args).split(", ") if it)
        return {name: default for name, _, default in listed}

    def names_of(self, parameter: Parameter) -> dict[str, str]:
        """The Python parameters that it comes from, and their types."""
        listed = parameter.role.python.parameters if parameter.role.python else {}
        return {parameter.fill(name, PYTHON_NAMES): kind for name, kind in listed.items()}

    @property
    def doc(self) -> str:
        blocking = self.call.python[0].partition("(")[0]
        if self.begins and len(self.call.python) > 1:
            persistent = " A `persistent` one is only prepared, for `Transfer.start`."
            return f"Starts `{blocking}`.{persistent * ('persistent' in self.defaults)}"
        return re.sub(r"MPISHIM_(?!ERR)|mpishim_", "", self.call.doc_with(PYTHON_NAMES))

    @property
    def outputs(self) -> list[Parameter]:
        if self.begins:
            return self.call.having("transfer")
        return self.call.having(*(kind for kind in OUTPUTS if kind != "transfer"))

    @property
    def returned(self) -> Output:
        """Its outputs as one value. A flag beside a status says whether there is one."""
        kinds = ("neighbour" if it.name in NEIGHBOURS else it.role.kind for it in self.outputs)
        each = [OUTPUTS[kind].named(it.name) for kind, it in zip(kinds, self.outputs, strict=True)]
        if len(each) == 1:
            return each[0]
        python, rust, room, value = ([it[column] for it in each] for column in range(4))
        if python == ["bool", "Status"]:
            return Output(
                "Status | None",
                f"Option<{rust[1]}>",
                f"{room[0]} let mut status = transfer::UNWRITTEN;",
                f"({value[0]}).then(|| Status::new(py).map(|it| it.with(status))).transpose()?",
            )
        python_type = f"tuple[{', '.join(python)}]" if each else "None"
        return Output(python_type, f"({', '.join(rust)})", " ".join(room), f"({', '.join(value)})")


def conversion(form: Form, parameter: Parameter) -> tuple[str, str]:
    """The statements that prepare a parameter, and the argument for C."""
    role, name = parameter.role, parameter.fill("{0}", PYTHON_NAMES)
    if role.kind == form.receiver:
        return f"let {name} = handle::raw(slf)?;", name
    if role.kind in OUTPUTS:
        is_object = role.kind == "status" and form.returned.python == "Status"
        place = f"{name}.place()" if is_object else f"&mut {name}"
        return "", place if parameter in form.outputs else "null_mut()"
    assert role.python, f"{form.name} cannot take {name} from Python"
    value = parameter.fill(role.python.convert, PYTHON_NAMES)
    default = form.defaults.get(name, "")
    if role.kind == "mode" and name not in form.defaults:
        value = "MODE_STANDARD"
    elif default not in ("", "None") and "Unit::" not in value:
        default = "MODE_STANDARD" if role.kind == "mode" else default
        value = f"match {name}.get() {{ Some({name}) => {value}, None => {default} }}"
    argument = parameter.fill(role.python.argument, PYTHON_NAMES)
    if "persistent" not in form.defaults:
        argument = argument.removesuffix(" | lasting")
    blank = "Room::uninit()" if role.is_data else ROOMS.get(role.kind)
    room = f"let mut {name}_room = {blank}; " if blank else ""
    return f"{room}let {name} = {value};", argument


def invocation(form: Form, call: str, defers: bool) -> str:
    """The statement that makes a call, with the GIL or without, and raises its failure."""
    is_on_any_thread = form.call.name in ON_ANY_THREAD
    if not form.call.waits:
        permitted = call if is_on_any_thread else f"in_mpi(py, || {call})"
        return f"let code = {permitted}; ok(py, code)?;"
    if defers:
        return (
            f"let call = || {call}; unused.call({'is_short' if form.begins else 'false'}, call)?;"
        )
    # An access to a window may wait for its epoch to begin.
    if form.begins and form.receiver != "win":
        return f"wait_unless(py, is_short, || {call})?;"
    way = "local" if form.call.name in LOCAL else "wait"
    return f"{'wait_on_any_thread' if is_on_any_thread else way}(py, || {call})?;"


def method(form: Form) -> str:
    call, defaults = form.call, form.defaults
    _, kind, room, value = form.returned
    # Making a buffer can run Python code, which might free the handle.
    ordered = sorted(call.parameters, key=lambda it: it.role.kind == form.receiver)
    converted = [conversion(form, parameter)[0] for parameter in ordered]
    defers = any("unused." in step for step in converted)
    steps = [
        "let py = slf.py();" * bool(form.receiver),
        "let mut unused = Unused::new(py);" * defers,
    ]
    if "persistent" in defaults:
        steps.append("let lasting = if persistent.is_true()? { MODE_PERSISTENT } else { 0 };")
    steps += [room, *converted]
    arguments = ", ".join(conversion(form, parameter)[1] for parameter in call.parameters)
    if form.begins:
        each = [
            it.fill("{0}.is_short()", PYTHON_NAMES) for it in call.parameters if it.role.is_data
        ]
        steps.append(f"let is_short = {' & '.join(each) or 'true'};")
    steps.append("\n// SAFETY: every pointer is to something that outlives the call.\n")
    steps.append(invocation(form, f"unsafe {{ mpishim_{call.name}({arguments}) }}", defers))
    kept = ", ".join(it.fill("{0}.kept", PYTHON_NAMES) for it in call.parameters if it.role.is_data)
    if form.begins:
        lasts = "lasting != 0" if "persistent" in defaults else "false"
        value = f"Transfer::new(py, transfer, {lasts}, is_short, [{kept}])?"
    elif kept and form.receiver == "win":
        steps.insert(-2, "window::check_room(py, win, rank)?;")
        steps.append(f"window::keep(py, win, rank, [{kept}]);")
    steps.append(call.then)

    names = [name for name in defaults if name != "*"]
    typed = [f"{name}: {'Given' if defaults[name] else 'Argument'}<'_, 'py>" for name in names]
    first = "slf: &Bound<'py, Self>" if form.receiver else "py: Python<'py>"
    signature = ", ".join(f"{name} = ABSENT" if it else name for name, it in defaults.items())
    shown = [f"{name}={shown_default(it)}" if it else name for name, it in defaults.items()]
    text = ", ".join(["$self"] * bool(form.receiver) + shown)
    options = f'signature = ({signature}), text_signature = "({text})"'
    attribute = f"pyo3({options})" if form.receiver else f"pyfunction({options})"
    attributes = "#[getter] #[inline(always)]" if form.is_property else f"#[{attribute}]"
    body = f"{' '.join(steps)} {value[:-1] if value.endswith('?') else f'Ok({value})'}"
    if form.is_property:
        kind, body = "Object<'py>", f"property(slf, Property::{form.name.upper()}, || {{ {body} }})"
    return (
        f"{doc_comment(form.doc, 92)}{attributes}\n"
        f"fn {form.name}<'py>({', '.join([first, *typed])}) -> PyResult<{kind}> {{\n{body}\n}}\n"
    )


def shown_default(default: str) -> str:
    """`inspect` can show only plain values."""
    if default in RANKS_AND_TAGS:
        return f"mpishim.{default}"
    return "..." if default.isupper() else default


def entry(form: Form) -> str:
    """What the macro `fast` takes for a method or a function."""
    names = [name for name in form.defaults if name != "*"]
    listed = list(takewhile(lambda name: name != "*", form.defaults))
    owner = CLASSES.get(form.receiver)
    groups = [
        [f"slf: {owner or 'PyModule'}", *(name for name in listed if not form.defaults[name])],
        [name for name in listed if form.defaults[name]],
        names[len(listed) :],
    ]
    parameters = "; ".join(", ".join(group) for group in groups).rstrip("; ")
    start = f"{owner}::{form.name}(slf" if owner else f"{form.name}(slf.py()"
    return (
        f"({'bare' if form.is_plain else 'attached'}, |{parameters}| {', '.join([start, *names])}))"
    )


def methods(forms: list[Form]) -> str:
    lines = ["//! The regular calls.\n"]
    lines.append("#![allow(clippy::too_many_arguments, clippy::needless_lifetimes)]\n")
    lines.append("use crate::prelude::*;\n")
    for receiver, name in CLASSES.items():
        lines.append(f'#[pyclass(frozen, subclass, module = "mpishim._core")]\nstruct {name};\n')
        listed = "\n".join(method(form) for form in forms if form.receiver == receiver)
        lines.append(f"#[pymethods]\nimpl {name} {{\n{listed}}}\n")
    functions = [form for form in forms if not form.receiver]
    lines += map(method, functions)
    lines.append("pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {")
    lines += [f"module.add_class::<{name}>()?;" for name in CLASSES.values()]
    for receiver, name in CLASSES.items():
        own = [it for it in forms if it.receiver == receiver]
        if getters := [it.name for it in own if it.is_plain and not it.defaults]:
            lines.append(f"fast_getters!(module.py(), {name}: {', '.join(getters)});")
        listed = "".join(f"        {it.name} = {entry(it)},\n" for it in own if it.defaults)
        lines.append(f"fast_methods!(module.py(), {name}:\n{listed}    )?;")
    for it in functions:
        function = f"wrap_pyfunction!({it.name}, module)?"
        fast = f"fast_function(module, {function}, fast!{entry(it)})?;"
        lines.append(fast if it.defaults else f"module.add_function({function})?;")
    return "\n".join([*lines, "Ok(())\n}\n"])


def stub(form: Form) -> str:
    types = {"persistent": "bool"}
    for parameter in form.call.parameters:
        types |= form.names_of(parameter)
    listed = ["self"] * bool(form.receiver)
    for name, default in form.defaults.items():
        kind = "" if name == "*" else f": {types[name]}"
        listed.append(f"{name}{kind}{' = ...' * bool(default)}")
    doc = textwrap.fill(f'"""{form.doc}"""', 92, break_on_hyphens=False)
    start = "@property\n" * form.is_property
    text = f"{start}def {form.name}({', '.join(listed)}) -> {form.returned.python}:\n"
    return textwrap.indent(text + textwrap.indent(doc, " " * 4), " " * 4 * bool(form.receiver))


def stubs(forms: list[Form]) -> str:
    lines = ["from collections.abc import Sequence\n", "from typing_extensions import Self\n"]
    lines += ["from ._core import Transfer", "from ._status import Status\n"]
    for receiver, name in CLASSES.items():
        lines += [f"class {name}:", *(stub(form) for form in forms if form.receiver == receiver)]
    return "\n".join([*lines, *(stub(form) for form in forms if not form.receiver), ""])


def constants(header: Header, predefined: dict[str, str]) -> str:
    kinds = ", ".join(sorted(set(predefined.values())))
    lines = ['"""The special ranks and tags, and the predefined handles."""\n']
    lines.append(f"from ._kinds import {kinds}, predefined\nfrom ._special import Special\n")
    lines += ["__all__ = [", *(f'    "{name}",' for name in (*RANKS_AND_TAGS, *predefined)), "]\n"]
    for name in RANKS_AND_TAGS:
        value = header.constants[f"MPISHIM_{name}"]
        # UNDEFINED has MPI's own value.
        special = value if name == "UNDEFINED" else f'Special.define("{name}", {value})'
        lines.append(f"{name} = {special}")
    lines += [f'{name} = predefined({kind}, "{name}")' for name, kind in predefined.items()]
    return "\n".join([*lines, ""])


def declarations(header: Header) -> str:
    macros = "".join(f"#define {name} {value}\n" for name, value in header.constants.items())
    return f'"""mpishim.h, as cffi takes it."""\n\nTEXT = """\n{macros}{header.declarations}\n"""\n'


def forms_of(calls: list[Call]) -> list[Form]:
    return [Form(call, text) for call in calls for text in call.python]


def files(calls: list[Call], header: Header, predefined: dict[str, str]) -> dict[str, str]:
    """`predefined` gives the kind of each predefined handle."""
    return {
        "crates/sys/src/generated.rs": rust_declarations(header, predefined),
        "crates/python/src/generated/calls.rs": methods(forms_of(calls)),
        "python/mpishim/_calls.pyi": stubs(forms_of(calls)),
        "python/mpishim/_constants.py": constants(header, predefined),
        "python/mpishim/_declarations.py": declarations(header),
    }
