"""Prints a Fortran module with cases for every intrinsic type and rank that a compiler has."""

import platform
import re
import sys
from collections.abc import Iterable
from typing import NamedTuple


class Type(NamedTuple):
    name: str
    element: str
    # How to make a value of it from the integer {}; None if the compiler cannot compute in it.
    value: str | None
    # Whether every MPI reduces it. The others may be refused by name instead.
    reducible: bool = True


def types(compiler: str) -> list[Type]:
    reals = {4: "FLOAT32", 8: "FLOAT64", 10: "LONG_DOUBLE", 16: "FLOAT128"}
    complexes = {4: "COMPLEX64", 8: "COMPLEX128", 10: "LONG_DOUBLE_COMPLEX", 16: "COMPLEX256"}
    if platform.machine() != "x86_64":
        reals[16], complexes[16] = reals.pop(10), complexes.pop(10)
    logicals = {1: "BOOL", 2: "LOGICAL16", 4: "LOGICAL32", 8: "LOGICAL64"}
    found = []
    if compiler == "gfortran":
        logicals[16] = "LOGICAL128"
    else:
        found += [Type("real(2)", "FLOAT16", None), Type("real(3)", "BFLOAT16", None)]
    for k in (1, 2, 4, 8, 16):
        found.append(Type(f"integer({k})", f"INT{8 * k}", f"int({{}}, {k})", k < 16))
    for k, element in reals.items():
        found.append(Type(f"real({k})", element, f"real({{}}, {k})", k < 10))
    for k, element in complexes.items():
        found.append(Type(f"complex({k})", element, f"cmplx({{0}}, -({{0}}), {k})", k < 10))
    for k, element in logicals.items():
        found.append(Type(f"logical({k})", element, f"logical(mod({{}}, 3) == 0, {k})", k < 16))
    return found


def section(rank: int) -> tuple[str, str]:
    """A section of a(3, 2, 2, ...) with a step and every second dimension reversed; its start."""
    ranges = ["1:3:2", *["2:1:-1", ":"] * 7][:rank]
    starts = ["1", *["2", "1"] * 7][:rank]
    fixed = ["1"] * (15 - rank)
    return f"({', '.join(ranges + fixed)})", f"({', '.join(starts + fixed)})"


def addresses(kind: Type, ranks: Iterable[int]) -> str:
    """The buffer of each section lies on the array itself, so there was no temporary."""
    lines = [
        f"element = MPISHIM_ELEMENT_{kind.element}",
        "bytes = storage_size(a)/8",
        "call mpishim_buffer_from_array(records(4:1:-2), buffer, first=records(4)%y)",
        "call expect_component(c_loc(records(4)%y), c_loc(records(2)%y))",
    ]
    for rank in ranks:
        part, start = section(rank)
        # gfortran tells these kinds apart only in a scalar.
        first = f", first=a{start}" if re.match(r"(real|complex)\(1\d", kind.name) else ""
        lines.append(f"call mpishim_buffer_from_array(a{part}, buffer{first})")
        lines.append(f"call expect_section(c_loc(a{start}), {rank})")
    return "\n".join(lines)


def transfers(kind: Type) -> str:
    """Counts from 0 to 9 with guards, from a component slice to a reversed row; a reduction."""
    if kind.value is None:
        return ""
    value = kind.value.format
    is_logical = kind.name.startswith("logical")
    same, op = (".eqv.", "LOR") if is_logical else ("==", "SUM")
    total = "any(each)" if is_logical else "sum(each)"
    return f"""
block
  {kind.name} :: got(2, 0:10), want(2, 0:10), each(ranks), total
  integer :: i, n
  records%y = {value("[(rank + i, i=1, 9)]")}
  do n = 0, 9
    got = {value("99")}
    want = got
    want(1, 9:10 - n:-1) = {value("[(previous + i, i=1, n)]")}
    call mpishim_sendrecv(comm, records(:n)%y, next, n, got(1, 9:1:-1), previous, n, status)
    call check(logical(all(got {same} want)) .and. status%count == n, name//" on a ring")
  end do
  each = {value("[(i, i=1, ranks)]")}
  call mpishim_allreduce(comm, each(rank + 1), total, MPISHIM_{op}, ierror=ierror)
  if (ierror == MPISHIM_OK .or. .{kind.reducible}.) then
    call check(ierror == MPISHIM_OK .and. logical(total {same} {total}), name//" reduced")
  else
    call refused(MPISHIM_ERR_OP, name//" reduced")
  end if
end block"""


def by_type(kind: Type, ranks: Iterable[int]) -> str:
    return f"""
subroutine case_{kind.element}()
  type :: record
    integer(1) :: x
    {kind.name} :: y
    integer(1) :: z(3)
  end type record
  type(record), target :: records(9)
  {kind.name}, target, save :: a(3{", 2" * 14})
  name = "{kind.name}"
{addresses(kind, ranks)}
{transfers(kind)}
end subroutine"""


def by_rank(rank: int) -> str:
    """Elements leave and arrive in array element order."""
    part, _ = section(rank)
    return f"""
  b = -1
  call mpishim_sendrecv(comm, a{part}, rank, 0, flat, rank, 0)
  call check(all(flat(:{2**rank}) == [a{part}]), "sending rank {rank}")
  call mpishim_sendrecv(comm, flat(:{2**rank}), rank, 0, b{part}, rank, 0)
  call check(all([b{part}] == flat(:{2**rank})) .and. count(b /= -1) == {2**rank}, &
             "receiving rank {rank}")"""


def module(compiler: str) -> str:
    kinds = types(compiler)
    newline = "\n"
    # flang compiles slowly, so it has every rank in one type only.
    cases = [
        by_type(kind, range(16) if compiler == "gfortran" or kind.name == "real(8)" else (0, 15))
        for kind in kinds
    ]
    return f"""
module array_cases
use, intrinsic :: iso_c_binding
use checks
use mpishim
implicit none
private
public :: run_array_cases
type(mpishim_buffer) :: buffer
type(mpishim_status) :: status
character(len=:), allocatable :: name
integer :: element, bytes
contains

subroutine expect_section(start, n)
  type(c_ptr), intent(in) :: start
  integer, intent(in) :: n
  integer :: i, steps(15)
  steps = [2, (-3*(-2)**(i - 2), i=2, 15)]
  call check(c_associated(buffer%address, start), name//": the address of a section")
  call check(buffer%element == element .and. buffer%ndim == n, name//": its type and rank")
  call check(all(buffer%shape(:n) == 2 .and. buffer%strides(n:1:-1) == bytes*steps(:n)), &
             name//": its strides")
end subroutine

subroutine expect_component(first, second)
  type(c_ptr), intent(in) :: first, second
  call check(c_associated(buffer%address, first) .and. buffer%element == element .and. &
             buffer%strides(1) == address_of(second) - address_of(first), name//": a component")
end subroutine
{"".join(cases)}

subroutine every_rank()
  integer(4), allocatable, dimension(:{", :" * 14}) :: a, b
  integer(4), allocatable :: flat(:)
  integer(4) :: i
  allocate (flat(3*2**14), a(3{", 2" * 14}), b(3{", 2" * 14}))
  flat = [(i, i=1, size(flat, kind=4))]
  a = reshape(flat, shape(a))
{"".join(map(by_rank, range(16)))}
end subroutine

subroutine run_array_cases()
{newline.join(f"call case_{kind.element}()" for kind in kinds)}
call every_rank()
end subroutine
end module
"""


if __name__ == "__main__":
    print(module(sys.argv[1]))
