"""Reads spec/functions.txt, which gives each of MPI's functions one line:

    Name(parameter: [direction] role[[length]] [if condition...], ...) [-> role] [mark...]

- A direction makes the parameter a pointer: `in`, `out` or `inout`; `new` for a handle that the
  caller must free, and `freed` for one that the call frees. An array with none is only read.
- A length is another parameter, or one of LENGTHS. It is empty where nothing needs it. A buffer's
  is the parameter that counts its elements.
- `logical` is an `int` that Fortran has as a logical.
- MPI ignores a parameter, whatever it holds, unless all of its CONDITIONS hold.
- The marks are `large` (there is a `_c` form too), `anytime` (it may be called while MPI is not
  initialised), `removed` (no longer in the standard), `native` (it cannot be made of MPI 3.1's
  functions) and `dargs` (it takes or gives the block sizes of a distributed array).
"""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from ..output import SPEC

KINDS = ["Comm", "Group", "Info", "Win", "Datatype", "Op", "Request", "Message", "File"]
KINDS += ["Errhandler", "Session"]

LENGTHS = {
    "peers": "the size of the communicator, or of its remote group",
    "members": "the size of the communicator's local group",
    "sources": "the neighbours that send to this rank",
    "destinations": "the neighbours that this rank sends to",
    "edges": "the sum of the n degrees",
    "links": "the last of the nnodes items of index",
    "dimensions": "the dimensions of the communicator's Cartesian topology",
    "processes": "the sum of the count maxprocs, which only the root knows",
}
CONDITIONS = {
    "root": "this rank is the root",
    "leaf": "this rank has data for or from the root: any but those of its group in an intercomm",
    "involved": "the root is not MPI_PROC_NULL",
    "sent": "sendbuf is not MPI_IN_PLACE",
    "received": "recvbuf is not MPI_IN_PLACE",
    "operand": "op is not MPI_NO_OP",
    "leader": "this rank is local_leader of local_comm",
    "group_leader": "this rank is local_leader of local_group",
}

# Integers whose special values differ between ABIs. `index` and `elements` may be MPI_UNDEFINED.
CODES = ["rank", "tag", "color", "index", "error", "spawn_error", "keyval", "amode", "assertion"]
CODES += ["lock_type", "order", "split_type", "typeclass", "whence", "thread_level", "combiner"]
CODES += ["comparison", "topology", "distribution", "darg", "weight"]

# The C type of each role whose type is wider in a large-count function.
WIDENING = {
    "count": ("int", "MPI_Count"),
    "elements": ("int", "MPI_Count"),
    "displacement": ("int", "MPI_Aint"),
    "extent": ("MPI_Aint", "MPI_Count"),
    "User_function": ("MPI_User_function *", "MPI_User_function_c *"),
    "Datarep_conversion_function": (
        "MPI_Datarep_conversion_function *",
        "MPI_Datarep_conversion_function_c *",
    ),
}
# Roles that are pointers whatever their direction.
POINTERS = {
    "pointer": "void *",  # MPI passes it on unread
    "address": "const void *",  # MPI takes only its value
    "attachment": "void *",  # for buffered sends; it may be MPI_BUFFER_AUTOMATIC
    "attribute": "void *",  # where an attribute's value goes
    "base": "void *",  # where an address goes
    "command_line": "char ***",
    "commands": "char **",
    "arguments": "char **",
    "argument_lists": "char ***",
    "ranges": "int (*)[3]",
    "variadic": "...",
}
VALUES = {"int": "int", "double": "double", "aint": "MPI_Aint", "fortran": "MPI_Fint"}
VALUES |= {"long_count": "MPI_Count", "long_elements": "MPI_Count"}
VALUES |= {"offset": "MPI_Offset", "view_offset": "MPI_Offset"}
VALUES |= {"buffer": "void", "string": "char", "Status": "MPI_Status"}
VALUES |= dict.fromkeys(CODES, "int") | {kind: f"MPI_{kind}" for kind in KINDS}


@dataclass(frozen=True)
class Parameter:
    name: str
    role: str
    direction: str = ""
    length: str | None = None
    conditions: tuple[str, ...] = ()
    is_large: bool = False
    is_logical: bool = False
    # Fortran's keyword. `name` is shorter, and no keyword of C's.
    standard_name: str = ""

    @property
    def is_read_only(self) -> bool:
        return self.direction in ("", "in")

    @property
    def is_pointer(self) -> bool:
        """Whether C passes the address of `element`."""
        by_address = self.direction or self.length is not None or self.role == "string"
        return bool(by_address) and self.role not in POINTERS

    @property
    def element(self) -> str:
        if self.role in WIDENING:
            return WIDENING[self.role][self.is_large]
        if self.role.endswith("_function"):
            return f"MPI_{self.role} *"
        return POINTERS.get(self.role) or VALUES[self.role]

    @property
    def c_type(self) -> str:
        return (
            f"{'const ' * self.is_read_only}{self.element} *" if self.is_pointer else self.element
        )


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[Parameter, ...]
    result: Parameter
    marks: frozenset[str]

    def large(self) -> Function:
        parameters = tuple(replace(it, is_large=True) for it in self.parameters)
        return replace(self, name=f"{self.name}_c", parameters=parameters)


def _parameter(text: str) -> Parameter:
    form = r"(\w+): (?:(in|out|inout|new|freed) )?(\w+)(?:\[(\w*)\])?(?: if ([\w ]+))?"
    if not (found := re.fullmatch(form, text)):
        raise ValueError(f"functions.txt: cannot read the parameter {text!r}")
    name, direction, role, length, conditions = found.groups()
    return Parameter(
        "assertion" if name == "assert" else name.removeprefix("array_of_"),
        "int" if role == "logical" else role,
        direction or "",
        length,
        tuple((conditions or "").split()),
        is_logical=role == "logical",
        standard_name=name,
    )


def _function(line: str) -> Function:
    found = re.fullmatch(
        r"(\w+)\((.*)\)(?: -> (\w+))?((?: (?:large|anytime|removed|native|dargs))*)", line
    )
    if not found:
        raise ValueError(f"functions.txt: cannot read {line!r}")
    parameters = tuple(map(_parameter, filter(None, found[2].split(", "))))
    lengths = {None, "", *LENGTHS, *(it.name for it in parameters)}
    for it in parameters:
        if it.length not in lengths or not CONDITIONS.keys() >= set(it.conditions):
            raise ValueError(f"functions.txt: {found[1]}'s {it.name} has an unknown word")
    result = Parameter("result", found[3] or "error")
    return Function(found[1], parameters, result, frozenset(found[4].split()))


def _read() -> dict[str, Function]:
    lines = (SPEC / "functions.txt").read_text().splitlines()
    plain = [_function(line) for line in lines if line and not line.startswith("#")]
    large = [it.large() for it in plain if "large" in it.marks]
    return {it.name: it for it in sorted(plain + large, key=lambda it: it.name)}


# Every function by its name without "MPI_", the large-count forms included.
FUNCTIONS = _read()
