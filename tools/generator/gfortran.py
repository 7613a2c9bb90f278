"""gfortran's form of each call.

gfortran passes wrong descriptors to bind(C) procedures, so each call becomes a generic over entries
that convert their arguments and go on to the call's one C body. Other compilers use the interfaces
as they stand. docs/contributing/fortran-compilers.md has the faults, and each entry's reason.
"""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from spec.model import Call

from .dummies import ABI, BODY, Dummy, blocking_form, declarations, dummies_of, with_transfer

# Blocking transfers have an entry for each mix of ranks up to this.
MAX_RANK = 4
STRING = "character(len=*)"
# The types of one size that gfortran's own descriptor does not tell apart, with their C codes.
WIDE_TYPES = {
    "real(10)": "CFI_type_long_double",
    "real(16)": "CFI_type_float128",
    "complex(10)": "CFI_type_long_double_Complex",
    "complex(16)": "CFI_type_float128_Complex",
}
# The conversions that an entry leaves to the body, as deferred.h explains.
DEFERRED = {
    "SHAPED({})": "IN_SHAPED",
    "ANY_RANK({})": "IN_ANY_RANK",
    "KEPT(ANY_RANK({}))": "IN_KEPT",
}


class Entry(NamedTuple):
    """One specific procedure of a generic."""

    dummies: list[Dummy]
    # Whether it exists only where there is a real(10).
    wide: bool = False


def replaced(dummies: list[Dummy], *new: Dummy) -> list[Dummy]:
    by_name = {dummy.name: dummy for dummy in new}
    return [by_name.get(dummy.name, dummy) for dummy in dummies]


def each_width(dummies: list[Dummy], integers: list[Dummy]) -> Iterator[list[Dummy]]:
    """`dummies` with `integers` typed, once for each mix of 4 bytes, 8 bytes and mpi_f08's op."""

    def widths(dummy: Dummy) -> list[Dummy]:
        narrow = dummy._replace(type="integer(c_int32_t)", shape="", conversion="INT({}, 4)")
        wide = narrow._replace(type="integer(c_int64_t)", conversion="INT({}, 8)")
        handle = narrow._replace(type="type(MPI_Op)")
        return [narrow, wide.without("optional"), *[handle] * (dummy.name == "op")]

    return (replaced(dummies, *mix) for mix in itertools.product(*map(widths, integers)))


def is_kept(dummy: Dummy) -> bool:
    return "target" in dummy.attributes


def converted(dummy: Dummy) -> Dummy:
    """The dummy in the entry that takes everything."""
    if dummy.name == "first":
        return of_rank(dummy, 0)
    if dummy.is_data and not is_kept(dummy):
        # Without an intent, what is written may be a buffer that the caller holds as intent(in).
        is_read = "intent(in)" in dummy.attributes
        dummy = dummy.without("asynchronous" if is_read else "intent(inout)")
    if dummy.is_scalar:
        return dummy._replace(conversion="SCALAR({})")
    conversion = {"": "{}", "(..)": "ANY_RANK({})", "(:)": "SHAPED({})"}[dummy.shape]
    return dummy._replace(conversion=conversion)


def of_rank(dummy: Dummy, rank: int) -> Dummy:
    if rank == 0:
        return dummy._replace(type="class(*)", shape="", conversion="CLASS({})")
    shape = f"({', '.join(':' * rank)})"
    return dummy.without("optional")._replace(shape=shape, conversion="SHAPED({})")


def beside(general: list[Dummy], special: list[Dummy], typed: bool) -> Iterator[list[Dummy]]:
    """`special`, with as many of its integers typed as gfortran needs to tell it from `general`.

    That is so when it has fewer dummies that could take the first handle than `general` requires
    before its first list. There are none if that cannot be reached. With `typed`, all its required
    integers are typed, which tells it from the entry for scalars too.
    """
    counted = itertools.takewhile(lambda d: d.shape != "(:)", general)
    required = sum(d.fits_handle and not d.is_optional for d in counted)
    excess = sum(d.fits_handle for d in special) - required + 1
    integers = [d for d in special if d.is_untyped_scalar]
    # An op has three forms, so it is the last choice.
    integers.sort(key=lambda d: (d.name == "op" and not typed, d.is_optional))
    excess = max(excess, typed * sum(not d.is_optional for d in integers))
    if excess <= len(integers):
        yield from each_width(special, integers[: max(excess, 0)])


def typed_operands(data: list[Dummy], may_stay: bool, **form: Any) -> Iterator[list[Dummy]]:
    """One type throughout; and for two operands, with a buffer on either side or MPI_IN_PLACE."""
    typed = [dummy._replace(**form) for dummy in data]
    yield typed
    if len(data) == 2:
        buffer = "type(mpishim_buffer)"
        yield [typed[0].without("optional"), data[1]._replace(type=buffer)]
        for other in [buffer, *["integer(c_int32_t)", "integer(c_int64_t)"] * may_stay]:
            yield [data[0].without("optional")._replace(type=other), typed[1]]


def entries_for(call: Call, dummies: list[Dummy]) -> list[Entry]:
    """The entry that takes everything, then those that gfortran is to prefer to it."""
    general = [converted(dummy) for dummy in dummies]
    data = [dummy for dummy in general if dummy.is_data]
    entries = [Entry(general)]
    if not data or general[0].type != "type(mpishim_handle)":
        return entries
    may_stay = bool(call.having("comm")) and any(it.role.is_optional for it in call.having("send"))
    keeps = is_kept(data[0])

    def add(operands: Iterable[Dummy], wide: bool = False) -> bool:
        forms = list(beside(general, replaced(general, *operands), wide and not keeps))
        entries.extend(Entry(form, wide=wide) for form in forms)
        return bool(forms)

    def add_typed(wide: bool = False, **form: Any) -> None:
        for operands in typed_operands(data, may_stay, **form):
            add(operands, wide)

    if keeps:
        # Only an assumed-rank dummy shows a copy, so there is no entry for each rank.
        add_typed(type=STRING, conversion="STRINGS({})")
    else:
        for ranks in itertools.product(range(MAX_RANK + 1), repeat=len(data)):
            if not add(map(of_rank, data, ranks)) and not any(ranks):
                # Of the scalars, the first entry lacks only strings.
                add_typed(type=STRING, shape="", conversion="STRING({})")
    # An access needs the kind too, as a window takes only its own type.
    needs_kind = call.having("op") or (call.having("win") and call.having("rank"))
    for name, code in WIDE_TYPES.items() if needs_kind else ():
        add_typed(wide=True, type=name, conversion=f"WIDE({{}}, {code})")
    return entries


def entries_of(call: Call) -> dict[str, Entry]:
    """By name. The first has the generic's, so that a procedure pointer can name it."""
    if blocking := blocking_form(call):
        entries = entries_for(blocking, dummies_of(blocking))
        entries += entries_for(call, with_transfer(dummies_of(call)))
    else:
        entries = entries_for(call, dummies_of(call))
    names = [f"mpishim_{call.name}", *(f"{call.name}_{i}" for i in range(1, len(entries)))]
    return dict(zip(names, entries, strict=True))


def interface_body(name: str, entry: Entry) -> list[str]:
    """Separate module procedures keep their symbols under -fno-underscoring, unlike others."""
    lines = [f"module subroutine {name}({', '.join(dummy.name for dummy in entry.dummies)})"]
    lines += [f"  {line}" for line in declarations(entry.dummies)]
    return [f"    {line}" for line in [*lines, f"end subroutine {name}"]]


MODULE_START = """\

!> The regular calls, in the form that suits the compiler.
module mpishim_calls_{abi}
#ifndef __GFORTRAN__
  use mpishim_interfaces, only: mpishim_transfer, {names}
  implicit none(type, external)
  public
#else
  use, intrinsic :: iso_c_binding, only: c_int, c_int32_t, c_int64_t, c_ptr
  use mpishim_interfaces, only: mpishim_transfer
  use mpishim_keywords, only: mpishim_unit, use_keywords
  ! Only C calls it, and fpm leaves out a module that no other uses.
  use mpishim_scalars, only:
  use mpishim_types, only: mpishim_buffer, mpishim_datatype_info, &
    mpishim_handle, mpishim_mapping, mpishim_status
  implicit none(type, external)
  private
  public :: mpishim_transfer, {names}

  !> The same type as mpi_f08's; mpishim_f08.f90 says why.
  type, bind(C) :: MPI_Op
    integer(c_int) :: MPI_VAL
  end type MPI_Op"""


def module(generics: dict[str, dict[str, Entry]]) -> list[str]:
    names = ", ".join(f"mpishim_{call}" for call in generics)
    lines = MODULE_START.format(names=names, abi=ABI).split("\n")
    for call, entries in generics.items():
        # Of a generic, gfortran does not say which argument is wrong.
        block = f"interface mpishim_{call}" if len(entries) > 1 else "interface"
        lines += ["", f"  {block}"]
        for wide, group in itertools.groupby(entries.items(), lambda item: item[1].wide):
            bodies = [line for item in group for line in interface_body(*item)]
            lines += ["#ifdef __GFC_REAL_10__", *bodies, "#endif"] if wide else bodies
        lines.append(f"  end {block}")
    return [*lines, "#endif", f"end module mpishim_calls_{ABI}"]


def c_argument(dummy: Dummy) -> str:
    conversion = f"KEPT({dummy.conversion})" if is_kept(dummy) else dummy.conversion
    if conversion in DEFERRED:
        return f"DEFER({dummy.name}, {DEFERRED[conversion]})"
    return conversion.format(dummy.name)


def c_call(call: Call, dummies: list[Dummy]) -> str:
    """The call of the body, from a function that may lack its `transfer`."""
    given = {it.name: c_argument(it) for it in dummies}
    arguments = ", ".join(given.get(it.name, "NULL") for it in dummies_of(call))
    return f"{BODY}{call.name}({arguments});"


def c_entries(call: Call, entries: dict[str, Entry]) -> Iterator[str]:
    """Entries that differ in rank alone share one function."""
    written: dict[tuple[str, str], str] = {}
    for name, entry in entries.items():
        own = f"__mpishim_calls_{ABI}_MOD_{name}"
        lengths = [f"size_t {d.name}_length" for d in entry.dummies if d.type == STRING]
        parameters = ", ".join([*(dummy.c_parameter() for dummy in entry.dummies), *lengths])
        body = c_call(call, entry.dummies)
        first = written.setdefault((parameters, body), own)
        if first != own:
            yield f"ALIAS({own}, {first});"
        else:
            yield from (f"void {own}({parameters}) {{", f"    {body}", "}")
