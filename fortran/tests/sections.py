"""Prints a Fortran module that passes each kind of section to each kind of call.

What must arrive is found element by element, and plain MPI is given the same sections.
section_data.f90 has the variables.
"""

import sys
from typing import Any, NamedTuple


class Section(NamedTuple):
    text: str
    # Element i of n, in array element order.
    element: str
    n: int
    writable: bool = True
    # Whether it compiles where its memory outlives the call.
    lasts: bool = True
    # Why gfortran's form of it is refused where its memory outlives the call, if it is.
    refusal: str = ""
    # False if blocking calls refuse it too.
    blocks: bool = True
    # The array and the scalar from which a buffer describes it under every compiler.
    whole: str = ""
    # Whether it is right through the assumed-size dummy that plain MPI has.
    plain: bool = True
    # Statements that go before and after its use.
    around: tuple[str, str] = ("", "")


def named(selector: str, text: str, element: str, n: int, **options: Any) -> Section:
    around = (f"associate (it => {selector})", "end associate")
    return Section(text, element, n, around=around, **options)


def aimed(assignment: str, text: str, element: str, n: int, **options: Any) -> Section:
    return Section(text, element, n, around=(assignment, ""), **options)


def value(text: str, element: str, n: int) -> Section:
    return Section(text, element, n, writable=False, lasts=False)


def sections(compiler: str) -> list[Section]:
    as_big = ("select type (cells => class_dummy)\ntype is (big_cell)", "end select")
    slices = [
        Section("p%y", "p(i)%y", 6, whole="p, first=p(1)%y"),
        Section("p(5:1:-2)%y", "p(7 - 2*i)%y", 3, whole="p(5:1:-2), first=p(5)%y"),
        Section("p%v(2)", "p(i)%v(2)", 6, whole="p, first=p(1)%v(2)"),
        Section("p%w%im", "p(i)%w%im", 6, whole="p, first=p(1)%w%im"),
        Section("z%im", "z(i)%im", 6, whole="z, first=z(1)%im"),
        Section("z(2:3)%re", "z(i + 1)%re", 2, whole="z(2:3), first=z(2)%re"),
        aimed("q => p%x", "q", "p(i)%x", 6),
        aimed("q => z%im", "q", "z(i)%im", 6),
        aimed("q => p(2:3)%x", "q", "p(i + 1)%x", 2),
        aimed("q => p%x", "q(2:3)", "p(i + 1)%x", 2),
        aimed("q => p%x", "q(5:1:-2)", "p(7 - 2*i)%x", 3),
        aimed("holder%q => p%x", "holder%q(2:4)", "p(i + 1)%x", 3),
        aimed("q => z%im", "q(2:3)", "z(i + 1)%im", 2),
        named("p%x", "it", "p(i)%x", 6),
        named("p%x", "it(2:3)", "p(i + 1)%x", 2),
        Section("heap%y", "heap(i)%y", 6, whole="heap, first=heap(1)%y"),
        Section("heap(:)%y", "heap(i)%y", 6),
        Section("aimed%y", "p(i)%y", 6, whole="aimed, first=aimed(1)%y"),
        Section("heap_z%im", "heap_z(i)%im", 6, whole="heap_z, first=heap_z(1)%im"),
        Section("c%y", "c(i)%y", 6, whole="c, first=c(1)%y"),
        Section("extended%y", "extended(i)%y", 6, whole="extended, first=extended(1)%y"),
        Section("holder%c%y", "holder%c(i)%y", 6),
        Section("holder%c(2:3)%y", "holder%c(i + 1)%y", 2),
        Section("class_dummy%y", "extended(i)%y", 6, whole="class_dummy, first=class_dummy(1)%y"),
        Section("class_dummy(2:3)%y", "extended(i + 1)%y", 2,
                whole="class_dummy(2:3), first=class_dummy(2)%y"),
        Section("cells%y", "extended(i)%y", 6, around=as_big),
    ]  # fmt: skip
    unseen = [
        Section("unseen", "p(i)%x", 6, whole="unseen, first=unseen(1)"),
        Section("unseen(2:3)", "p(i + 1)%x", 2),
    ]
    crossed = [
        Section("a(three:three - 2)", "a(i)", 0),
        Section("grid(:, three:three - 2)", "a(i)", 0),
        Section("empty", "a(i)", 0),
    ]
    if compiler != "flang":
        # In a call whose memory outlives it, %im crashes gfortran 12.
        slices = [it._replace(refusal="is a copy", lasts="%im" not in it.text) for it in slices]
        unseen = [it._replace(refusal="a pointer to", blocks=False, plain=False) for it in unseen]
        crossed = [it._replace(refusal="assumed-size") for it in crossed]
    return [
        Section("a(6:2:-2)", "a(8 - 2*i)", 3),
        Section("grid(2:3, ::2)", "grid(2 + mod(i - 1, 2), 1 + 2*((i - 1)/2))", 4),
        Section("below", "below(i - 4)", 3),
        Section("from_zero", "from_zero(i - 1)", 3),
        Section("five(2, :, :, :, :)", "five(2, i, 1, 1, 1)", 3),
        Section("five(2:2, :, :, :, :)", "five(2, i, 1, 1, 1)", 3),
        Section("a(three:three - 1)", "a(i)", 0),
        Section("a(three:three - 3)", "a(i)", 0),
        Section("a(three:max(three - 2, three - 1))", "a(i)", 0),
        Section("sized(2:4)", "a(i + 1)", 3),
        Section("c(2)%v", "c(2)%v(i)", 2),
        *slices, *unseen, *crossed,
        value("a(picks)", "a(picks(i))", 2),
        value("a([3, 1])", "a(5 - 2*i)", 2),
        value("p(picks)%y", "p(picks(i))%y", 2),
        value("a + 1", "a(i) + 1", 6),
        value("2*q(2:3)", "2*p(i + 1)%x", 2)._replace(around=("q => p%x", "")),
        value("(c%y)", "c(i)%y", 6),
        value("aimag(z)", "z(i)%im", 6),
        value("[a(2), a(4)]", "a(2*i)", 2),
        value("[(a(i), i=1, three - 3)]", "a(i)", 0),
        value("[pack(a, a < -1000)]", "a(i)", 0),
        value("pack(a, a > a(4))", "a(i + 4)", 2),
        value("transpose(grid(:2, :2))", "grid(1 + (i - 1)/2, 1 + mod(i - 1, 2))", 4),
        value("spread(a(1), 1, three)", "a(1)", 3),
        value("copy_of(a)", "a(i)", 6),
    ]  # fmt: skip


# Each moves {s} to `flat`, or `fresh` to {s}, and is followed by the check of what it did.
READS = {
    "send": "call expect(); call mpishim_send(comm, {s}, next, 0); call finish()",
    "sendrecv": "call mpishim_sendrecv(comm, {s}, next, 0, flat(:n), previous, 0)",
    "allreduce": "call mpishim_allreduce(comm, {s}, flat(:n), MPISHIM_MAX)",
    "alltoall": "call mpishim_alltoall(self, {s}, flat(:n))",
    "alltoallv": "call mpishim_alltoallv(self, {s}, [n], [0], flat, [n], [0])",
}
WRITES = {
    "recv": "call offer(); call mpishim_recv(comm, {s}, previous, 0); call finish()",
    "sendrecv": "call mpishim_sendrecv(comm, fresh(:n), next, 0, {s}, previous, 0)",
    "allreduce": "call mpishim_allreduce(comm, fresh(:n), {s}, MPISHIM_MAX)",
    "broadcast": "call serve(); if (rank == 1) call mpishim_broadcast(comm, {s}, 0)",
    "allreduce in place": (
        "call serve(); if (rank == 1) call mpishim_allreduce(comm, recv={s}, op=MPISHIM_MIN)"
    ),
}
LASTING_READS = {
    "persistent send": (
        "call mpishim_send(comm, {s}, next, 0, pending(2), mode=MPISHIM_MODE_PERSISTENT); "
        "call run_persistent()"
    ),
}
LASTING_WRITES = {
    "pending recv": (
        "call mpishim_recv(comm, {s}, previous, 0, transfer=pending(2)); "
        "call offer(); call finish()"
    ),
    "buffer": (
        "call mpishim_buffer_from_array({s}, buffer); "
        "call mpishim_sendrecv(comm, fresh(:n), next, 0, buffer, previous, 0)"
    ),
}
FROM_WHOLE = LASTING_WRITES["buffer"].replace("{s}, buffer", "{whole}, buffer=buffer")
REFUSED_IF_LASTING = [
    "call mpishim_send(comm, {s}, next, 0, pending(2), ierror=ierror)",
    "call mpishim_iallreduce(comm, fresh(:n), {s}, MPISHIM_MAX, pending(2), ierror=ierror)",
    "call mpishim_buffer_from_array({s}, buffer, ierror)",
]
REFUSED_IF_BLOCKING = [
    "call mpishim_send(comm, {s}, next, 0, ierror=ierror)",
    "call mpishim_allreduce(comm, fresh(:n), {s}, MPISHIM_MAX, ierror=ierror)",
]
PLAIN_READS = {"plain MPI": "call expect(); call plain_send({s}); call finish()"}
PLAIN_WRITES = {"plain MPI": "call offer(); call plain_recv({s}); call finish()"}


def case(number: int, section: Section) -> str:
    reads, writes = (dict(READS), dict(WRITES)) if section.blocks else ({}, {})
    refused = [] if section.blocks else REFUSED_IF_BLOCKING
    if section.whole:
        writes["its buffer"] = FROM_WHOLE.format(whole=section.whole)
    if section.lasts and section.refusal:
        refused = refused + REFUSED_IF_LASTING
    elif section.lasts:
        reads, writes = reads | LASTING_READS, writes | LASTING_WRITES
    if section.plain:
        reads, writes = reads | PLAIN_READS, writes | PLAIN_WRITES
    label = "; ".join([section.text, *section.around[0].splitlines()])
    lines = [
        f'call begin_section("{label}", {section.n})',
        f"do i = 1, n; wanted(i) = {section.element}; end do",
        section.around[0],
    ]
    for name, statements in reads.items():
        lines += [statements.format(s=section.text), f'call was_read("{name}")']
    for statement in refused:
        lines += [statement.format(s=section.text), f'call was_refused("{section.refusal}")']
    if section.writable:
        lines += [f"do i = 1, n; {section.element} = fresh(i); end do", "call remember()"]
        for name, statements in writes.items():
            lines += [f'call_name = "{name}"', statements.format(s=section.text)]
            lines.append("call was_written()")
    body = "\n".join([*lines, section.around[1]])
    return f"""
subroutine case_{number}(class_dummy, sized)
class(cell), target :: class_dummy(:)
real(real64), target :: sized(*)
real(real64), pointer :: q(:)
integer :: i
{body}
end subroutine"""


def module(compiler: str) -> str:
    cases = [case(*numbered) for numbered in enumerate(sections(compiler))]
    calls = "".join(f"call case_{number}(extended, a)\n" for number in range(len(cases)))
    return f"""
module sections
use checks
use mpishim
use section_data
implicit none
contains
{"".join(cases)}
subroutine run_sections()
{calls}end subroutine
end module
"""


if __name__ == "__main__":
    print(module(sys.argv[1]))
