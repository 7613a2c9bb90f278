"""The exported function of each call, from which cbindgen writes the header."""

from __future__ import annotations

import re
import textwrap

from spec.model import C_NAMES, Call

START = """\
//! The exports of the regular calls.

use super::prelude::*;
"""

# What an export with one result tries first. It gives `None` to leave the call to the general path.
FAST_PATHS = {
    "from_address": "Handle::fast_from_address(kind, address.expose_provenance())",
    "null": "Kind::of(kind).and_then(|it| Handle::fast_predefined(it.null()))",
    "op_constant": "numbers::fast_number_of(op)",
    "predefined": "Handle::fast_predefined(constant)",
    "from_value": "Handle::fast_from_value(kind, value)",
    "to_value": "handle.fast_to_value(kind)",
    "from_standard": "standard::fast_from_standard(kind, value)",
    "to_standard": "standard::fast_to_standard(handle, kind)",
    "buffer_wrap": "mpishim_buffer::fast_wrap(address.cast(), nbytes, element, flags)",
    "buffer_section": "buffers::fast_section(buffer, (count, displacement), datatype)",
}


def doc_comment(text: str, width: int = 96) -> str:
    lines = textwrap.wrap(text, width, break_on_hyphens=False)
    return "".join(f"/// {line}\n" for line in lines)


def export(call: Call) -> str:
    inputs: list[str] = []
    results: list[str] = []
    parameters, notes, steps = [], [], []
    for parameter in call.parameters:
        name, role = parameter.fill("{0}", C_NAMES), parameter.role.export
        parameters += ["length: usize"] * role.has_length + [f"{name}: {role.type}"]
        notes.append(parameter.fill(role.note, C_NAMES))
        (results if role.is_result else inputs).append(name)
        if role.is_result:
            steps.append(f'check_pointer({name}, "{name}")?;')
        elif role.read:
            steps.append(f"let {name} = {parameter.fill(role.read, C_NAMES)};")
    body = f"{call.rust}({', '.join(inputs)})" if re.fullmatch(r"[\w:]+", call.rust) else call.rust
    if results:
        values = ", ".join(f"new_{name}" for name in results)
        steps.append(f"let {values if len(results) == 1 else f'({values})'} = {body}?;")
        steps += [f"{name}.write(new_{name});" for name in results]
    has_pointers = any(it.role.export.type.startswith("*") for it in call.parameters)
    is_unsafe = has_pointers and bool(steps)
    unsafe = "unsafe " * is_unsafe
    closure = f"|| {unsafe}{{ {' '.join(steps)} {'Ok(())' if results else body} }}"
    signature = f"({', '.join(parameters)}) -> mpishim_result"
    safety = "// SAFETY: by the header's rules for pointers.\n" * is_unsafe
    whole = f"{safety}guard({closure if parameters else call.rust})"
    if call.name in FAST_PATHS:
        arguments = ", ".join(it.partition(":")[0] for it in parameters)
        whole = (
            "#[cold]\n#[inline(never)]\n"
            f'unsafe extern "C" fn general_path{signature} {{\n{whole}\n}}\n'
            f"{safety}unsafe {{ deliver({FAST_PATHS[call.name]}, {results[0]})"
            f".unwrap_or_else(|| general_path({arguments})) }}"
        )
    return (
        doc_comment(" ".join(filter(None, [call.doc_with(C_NAMES), *notes])))
        + f'#[unsafe(no_mangle)]\npub {unsafe}extern "C" fn mpishim_{call.name}'
        + f"{signature} {{\n{whole}\n}}\n"
    )


def files(calls: list[Call]) -> dict[str, str]:
    return {"src/capi/generated.rs": "\n".join([START, *(export(it) for it in calls if it.rust)])}
