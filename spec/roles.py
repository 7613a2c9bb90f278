"""The roles that a parameter can have, and what each means in every language.

In a template, `{0}` is the parameter's name in that language, and `{side}` is the `send` or `recv`
that begins it.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace


@dataclass(frozen=True)
class Export:
    """The parameter of the C function, in Rust."""

    type: str
    # What the body sees, if not the argument itself.
    read: str = ""
    # Whether the body returns its value.
    is_result: bool = False
    # What the header says of it.
    note: str = ""
    # Whether it points at an array, whose `length` is the parameter before it.
    has_length: bool = False


@dataclass(frozen=True)
class Fortran:
    """The dummy arguments, and the C that passes them on."""

    dummies: tuple[str, ...]
    argument: str = "{0}"
    before: str = ""
    # Every check precedes every store, so that a failure changes no output.
    check: str = ""
    store: str = ""
    # Dummies are sorted by this, which moves options to the end.
    place: int = 0
    # The address and number of its 8-byte integers, if they may count elements.
    numbers: str = ""
    # Whether a failure to read it goes to `{0}_code`, and may come to nothing.
    is_spared: bool = False
    # Whether its dummy is one integer or logical, for scalars.h to read or write.
    is_scalar: bool = False


@dataclass(frozen=True)
class Python:
    """The parameters, with their types for the stub, and the Rust that converts them."""

    parameters: dict[str, str]
    convert: str
    argument: str = "{0}"


@dataclass(frozen=True)
class Role:
    kind: str
    export: Export
    fortran: Fortran
    python: Python | None = None
    # For the tests: each wrong value that the call must refuse, by name, and the error.
    mistakes: dict[str, str] = field(default_factory=dict)
    is_optional: bool = False

    @property
    def is_data(self) -> bool:
        return self.kind in ("send", "recv", "memory")


def handle(kind: str = "handle") -> Role:
    dummy = Fortran(("type(mpishim_handle), intent(in) :: {0}",), "*{0}")
    mistakes = {"another kind": "HANDLE", "freed": "FREED"} if kind != "handle" else {}
    return Role(kind, Export("mpishim_handle"), dummy, mistakes=mistakes)


def integer(type: str = "i32", kind: str = "integer", error: str = "RANGE", *wrong: str) -> Role:
    bits = 64 if type.endswith("64") else 32
    c = f"{'u' * type.startswith('u')}int{bits}_t"
    before = f"{c} c_{{0}} = ({c})INT{bits}({{0}});"
    convert = f'int{bits}({{0}}, "{{0}}"{f", ERR_{error}" * (bits == 32)})?'
    return Role(
        kind,
        Export(type),
        Fortran(
            ("type(*), intent(in) :: {0}(..)",),
            "c_{0}",
            before,
            numbers="&c_{0}, 1",
            is_scalar=True,
        ),
        Python({"{0}": "int"}, convert),
        dict.fromkeys(wrong, error),
    )


def twinned(role: Role, read: str, in_fortran: str = "INT32") -> Role:
    """One that takes MPI's own constants beside ours. `read` turns them into ours. `in_fortran` is
    the macro of scalars.h that reads it."""
    fortran = replace(role.fortran, before=role.fortran.before.replace("INT32", in_fortran))
    return replace(role, export=replace(role.export, read=read), fortran=fortran)


def data(kind: str, dummy: str, **mistakes: str) -> Role:
    """dummies.py adds `target` and `intent(inout)` to the dummy where the call needs them."""
    return Role(
        kind,
        Export("*const mpishim_buffer", 'input({0}, "{0}")?'),
        Fortran((f"{dummy} :: {{0}}(..)",), "c_{0}", "BUFFER(c_{0}, {0}, AS_ELEMENTS);"),
        Python({"{0}": "object"}, "Operand::new({0}, &mut {0}_room)?", "{0}.raw"),
        {"null": "NULL_POINTER", **{name.replace("_", "-"): it for name, it in mistakes.items()}},
    )


def optional(role: Role, reader: str = "optional", in_fortran: bool = True) -> Role:
    """A buffer that may be null, absent or None. gfortran's entries need most to be present."""
    assert role.python
    (dummy,) = role.fortran.dummies
    dummies = (dummy.replace(" ::", ", optional ::") if in_fortran else dummy,)
    return replace(
        role,
        export=Export(role.export.type, 'optional({0}, "{0}")?', note="`{0}` may be null."),
        fortran=replace(role.fortran, dummies=dummies),
        python=replace(role.python, convert=f"Operand::{reader}({{0}}, &mut {{0}}_room)?"),
        mistakes={name: it for name, it in role.mistakes.items() if name != "null"},
        is_optional=True,
    )


def in_place(role: Role, in_fortran: bool = False) -> Role:
    """A buffer that is left out, or is MPI_IN_PLACE, for a call in place."""
    role = optional(role, "or_in_place", in_fortran)
    before = role.fortran.before.replace("AS_ELEMENTS", "OR_IN_PLACE")
    return replace(role, fortran=replace(role.fortran, before=before))


def at_root(role: Role) -> Role:
    """What only the root uses. If it cannot be read, the library is given a null pointer, and the
    reason is reported only if the library needed it."""
    assert role.python
    spared = f"mpishim_result {{0}}_code = MPISHIM_OK;\n{role.fortran.before}"
    fortran = replace(
        role.fortran,
        before=spared.replace("&code", "&{0}_code").replace("BUFFER(", "BUFFER_FOR(&{0}_code, "),
        argument=f"{{0}}_code == MPISHIM_OK ? {role.fortran.argument} : NULL",
        check="if (code == MPISHIM_ERR_NULL_POINTER && {0}_code != MPISHIM_OK)\n"
        "    code = mpishim_fortran_refuse_again({0}_code);",
        is_spared=True,
    )
    python = replace(role.python, convert=f"unused.defer({role.python.convert.removesuffix('?')})?")
    export = replace(role.export, note="Only the root uses `{0}`.")
    return replace(
        role,
        export=export,
        fortran=fortran,
        python=python,
        mistakes={**role.mistakes, "null": "NULL_POINTER"},
    )


def blocks(has_datatypes: bool = False, displacements: str = "") -> Role:
    """A block of a buffer for each rank."""
    dummies = [
        "type(*), intent(in) :: {side_}counts(:)",
        f"type(*), intent(in){displacements} :: {{side_}}displacements(:)",
    ]
    names = {"{side}counts": "Sequence[int] | None", "{side}displs": "Sequence[int] | None"}
    if has_datatypes:
        dummies.append("type(mpishim_handle), intent(in) :: {side_}datatypes(:)")
        names["{side}types"] = "Sequence[object] | None"
    datatypes = "{side_}datatypes" if has_datatypes else "NULL"
    before = (
        "mpishim_blocks c_{0} = {{0}};\nlist_copy {0}_copy;\n"
        'mpishim_fortran_blocks(&code, "{side_}", {side_}counts, {side_}displacements, '
        f"{datatypes}, &{{0}}_copy, &c_{{0}});"
    )
    types = "{side}types" if has_datatypes else "ABSENT"
    return Role(
        "typed blocks" if has_datatypes else "blocks",
        Export("*const mpishim_blocks", 'lists({0}, "{0}")'),
        Fortran(
            tuple(dummies),
            "{0}_copy.numbers ? &c_{0} : NULL",
            before,
            store="release(&{0}_copy);",
            numbers="{0}_copy.numbers, c_{0}.length * (c_{0}.displacements ? 2 : 1)",
        ),
        Python(
            names,
            f"Blocks::new({{side}}counts, {{side}}displs, {types}, &mut {{0}}_room)?",
            "{0}.raw()",
        ),
        {"null": "NULL_POINTER", "too long": "COUNT"},
    )


def integers(bits: int, **mistakes: str) -> Role:
    """A list."""
    before = (
        f'list_copy c_{{0}};\nmpishim_fortran_list(&code, {{0}}, "{{0}}", {bits // 8}, &c_{{0}});'
    )
    return Role(
        "list",
        Export(f"*const i{bits}", 'array({0}, length, "{0}")?', has_length=True),
        Fortran(
            ("type(*), intent(in) :: {0}(:)",),
            "c_{0}.length, c_{0}.numbers",
            before,
            store="release(&c_{0});",
            numbers="c_{0}.numbers, c_{0}.length",
        ),
        Python(
            {"{0}": "Sequence[int]"},
            'integers({0}, "a count", &mut {0}_room)?',
            "{0}.len(), {0}.as_ptr()",
        ),
        {"null": "NULL_POINTER", **mistakes},
    )


def result(type: str, kind: str = "result") -> Role:
    """A struct that the call fills, or an address."""
    fortran = "c_ptr" if type.startswith("*") else type
    dummy = Fortran((f"type({fortran}), intent(inout) :: {{0}}",))
    export = Export(f"*mut {type}", is_result=True)
    return Role(kind, export, dummy, mistakes={"null": "NULL_POINTER"})


def integer_result(type: str = "i32", kind: str = "integer result") -> Role:
    # C's 0 and 1 are also the logicals of gfortran and flang.
    check = "CHECK_LOGICAL({0});" if kind == "flag" else "CHECK_INTEGER({0}, (int64_t)c_{0});"
    c = {"i32": "int32_t", "i64": "int64_t", "u64": "uint64_t", "usize": "size_t"}[type]
    fortran = Fortran(
        ("type(*), intent(inout) :: {0}(..)",),
        "&c_{0}",
        f"{c} c_{{0}} = 0;",
        check,
        "if (code == MPISHIM_OK)\n    store_integer({0}, (int64_t)c_{0});",
        is_scalar=True,
    )
    return replace(result(type, kind), fortran=fortran)


def optional_result(role: Role, in_fortran: bool = True) -> Role:
    """The body gets the place to write to, or None."""
    read = 'optional_output({0}, "{0}")?'
    export = Export(role.export.type, read, note="`{0}` may be null.")
    dummies = tuple(d.replace(" ::", ", optional ::") for d in role.fortran.dummies)
    fortran = replace(role.fortran, dummies=dummies) if in_fortran else role.fortran
    return replace(role, export=export, fortran=fortran, mistakes={}, is_optional=True)


def changed(type: str) -> Role:
    """A struct that the call reads and writes."""
    export = Export(f"*mut {type}", 'in_out({0}, "{0}")?')
    return replace(result(type, "changed"), export=export)


def declared(dummy: str, kind: str = "declared") -> Role:
    """For a call of the Fortran module alone, whose body is handwritten."""
    return Role(kind, Export(""), Fortran((f"{dummy} :: {{0}}(..)",)))


Handle, Comm, Win = handle(), handle("comm"), handle("win")
OptionalHandle = Role(
    "optional handle",
    Export("*const mpishim_handle", 'optional({0}, "{0}")?.copied()', note="`{0}` may be null."),
    Fortran(("type(mpishim_handle), intent(in), optional :: {0}",), place=1),
    is_optional=True,
)
NewHandle = result("mpishim_handle", "handle result")
NewBuffer = result("mpishim_buffer")

Int32, Int64, Bits = integer(), integer("i64"), integer("u32")
Kind, Element = integer("mpishim_kind"), integer("mpishim_element")
Rank = replace(
    twinned(integer("i32", "rank", "RANK", "too large", "negative"), "twins::rank({0})?", "RANK"),
    python=Python({"{0}": "int"}, 'rank_of({0}, "{0}")?'),
)
NativeRank = integer(kind="native rank")
Tag = twinned(integer("i32", "tag", "TAG", "negative"), "twins::tag({0})")
LockType = twinned(integer(kind="lock type"), "twins::lock_type({0})")
Assertions = twinned(integer("u32", "assertions"), "twins::assertions({0})?", "ASSERTIONS")
Op = replace(
    twinned(integer("mpishim_constant", "op", "OP", "the null one"), "numbers::ours({0})", "OP"),
    python=Python({"{0}": "object"}, "operation({0})?"),
)
Mode = replace(
    Bits,
    kind="mode",
    export=Export(
        "u32", note="`{0}` is an `MPISHIM_MODE_`, to which `MPISHIM_MODE_PERSISTENT` may be added."
    ),
    fortran=replace(Bits.fortran, dummies=("type(*), intent(in), optional :: {0}(..)",)),
    python=Python({"{0}": "str"}, 'choice({0}, "{0}", &MODES)?', "{0} | lasting"),
)
Address = Role(
    "address", Export("*mut c_void"), Fortran(("type(c_ptr), intent(in) :: {0}",), "(void *)*{0}")
)
Integer, Size = integer_result(), integer_result("usize")
Flag, Topology = integer_result(kind="flag"), integer_result(kind="topology")

# `asynchronous` makes a vector subscript an error in gfortran. What is only described has no
# intent, so that the caller may hold it as intent(in).
Send = data("send", "type(*), intent(in), asynchronous")
Recv = data("recv", "type(*), asynchronous", read_only="READ_ONLY")
Memory = data("memory", "type(*), asynchronous")
OptionalSend = optional(Send)
InPlace, RecvInPlace, OptionalInPlace = in_place(Send), in_place(Recv), in_place(Send, True)
RootSend, RootRecv = (at_root(optional(it, in_fortran=False)) for it in (Send, Recv))
Blocks, TypedBlocks = blocks(), blocks(has_datatypes=True)
LooseBlocks = blocks(displacements=", optional")
RootBlocks = at_root(LooseBlocks)
Counts = integers(64, negatives="COUNT")
Ranks = twinned(integers(32, negatives="RANK"), '&twins::ranks(array({0}, length, "{0}")?)?')
# A status counts in these two, which Python makes from one `dtype`.
Unit = replace(Element, python=Python({"{0}": "object"}, "Unit::new({0})?", "{0}.element"))
UnitDatatype = replace(OptionalHandle, python=Python({}, "dtype.datatype()"))

Status = optional_result(result("mpishim_status", "status"))
NewTransfer = optional_result(result("mpishim_transfer", "transfer"))
Begun = result("mpishim_transfer", "transfer")
Transfer = Role(
    "transfer number",
    Export("mpishim_transfer"),
    Fortran(("type(mpishim_transfer), intent(in) :: {0}",), "*{0}"),
)
