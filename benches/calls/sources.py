"""Writes the loops of `cases.py` in C, C++ and Fortran. Each is `NAME_N(turns)`, for case N."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from spec.calls import CALLS
from spec.model import Call, Parameter

from .cases import CASES, Case

HERE = Path(__file__).parent
DESCRIBED = {call.name: call for call in CALLS}
# Fortran passes the memory where C passes a buffer.
MEMORY = {"out": "sent", "into": "got", "exposed": "room", "wide_counts": "counts"}
MEMORY |= {f"{it}_one": f"{it}_value" for it in ("new", "old", "found")}
# As in fixture.h.
MANY = 1000
LISTS = ("wait_all", "test_all", "wait_any", "test_any")


class Step(NamedTuple):
    name: str
    arguments: list[str]
    is_repeated: bool
    # Whether its result is a value, not a code.
    gives_value: bool

    @property
    def is_mpis(self) -> bool:
        return self.name[0].isupper()

    def by_parameter(self, call: Call) -> Iterator[tuple[Parameter, str]]:
        """The arguments that are given, without the length of a list."""
        arguments = iter(self.arguments)
        for parameter in call.parameters:
            if parameter.role.export.has_length:
                next(arguments)
            if (argument := next(arguments)) != "NULL":
                yield parameter, argument.removeprefix("&")


def steps(text: str) -> Iterator[Step]:
    for each, value, name, listed in re.findall(r"(each )?(=)?(\w+)\((.*?)\)(?:; |$)", text):
        arguments = re.findall(r"(?:[^,(\s]|\(.*?\))(?:[^,(]|\(.*?\))*", listed)
        yield Step(name, arguments, bool(each), bool(value))


def calls_in(case: Case) -> int:
    """How many calls of mpishim one turn makes."""
    return max(1, sum(MANY if it.is_repeated else 1 for it in steps(case.ours) if not it.is_mpis))


def in_c(text: str) -> str:
    def statement(it: Step) -> str:
        call = f"{'MPI' if it.is_mpis else 'mpishim'}_{it.name}({', '.join(it.arguments)})"
        return f"{'EACH ' * it.is_repeated}{'KEEP' if it.gives_value else 'OK'}({call});"

    return " ".join(map(statement, steps(text)))


def _method(step: Step) -> str | None:
    call, first = DESCRIBED.get(step.name), (step.arguments or [""])[0].removeprefix("&")
    if step.name in ("wait", "test", "start", "cancel"):
        return f"{first}.{step.name}()"
    if step.name == "transfer_free":
        return f"{first} = {{}}"
    if step.name == "wait_all":
        return f"wait_all({step.arguments[1]}, nullptr)"
    if not (call and call.parameters and call.parameters[0].role.kind in ("comm", "win")):
        return None
    name, inputs, start = re.sub("^(comm|win)_", "", call.name), [], ""
    for parameter, argument in list(step.by_parameter(call))[1:]:
        if parameter.role.kind == "transfer":
            start = f"{argument} = "
            name = call.python[-1].partition("(")[0]
        elif not parameter.role.export.type.startswith("*mut"):
            inputs.append(argument)
    return f"{start}{first}.{name}({', '.join(inputs)})"


def in_cpp(case: Case) -> str:
    """Nothing if C++ has no form of its own."""
    if case.cpp is not None:
        return case.cpp and f"(void)({case.cpp});"
    methods = [(it, _method(it)) for it in steps(case.ours)]
    if not all(method for _, method in methods):
        return ""
    return " ".join(f"{'EACH ' * it.is_repeated}(void)({method});" for it, method in methods)


def _keywords(step: Step, call: Call) -> Iterator[str]:
    for parameter, argument in step.by_parameter(call):
        if "blocks" in parameter.role.kind:
            lists = {"counts": "counts", "displacements": "displacements"}
            lists |= {"datatypes": "types"} if "typed" in parameter.role.kind else {}
            yield from (f"{parameter.fill('{side_}')}{name}={it}" for name, it in lists.items())
        elif (parameter.role.kind, argument) != ("mode", "0"):
            yield f"{parameter.name}={MEMORY.get(argument, argument)}"


def in_fortran(text: str) -> str:
    def statement(it: Step) -> str:
        call = DESCRIBED.get(it.name)
        arguments = [argument.removeprefix("&") for argument in it.arguments if argument != "NULL"]
        if call and call.rust:
            arguments = list(_keywords(it, call))
        line = f"call {'MPI' if it.is_mpis else 'mpishim'}_{it.name}"
        line += "(" + ", &\n".join(arguments[it.name in LISTS :]) + ")"
        line = re.sub(r"\[(\d)\]", lambda index: f"({int(index[1]) + 1})", line)
        line = line.replace("[i]", "(i)").replace("MPI_DOUBLE", "MPI_DOUBLE_PRECISION")
        line = line.replace("MPI_INT,", "MPI_INTEGER,").replace("Free_mem(place)", "FREE_PLACE")
        # mpi_f08 frees a variable, not an address.
        line = line.replace("MPI_FREE_PLACE", "c_f_pointer(place, freed)\ncall MPI_Free_mem(freed)")
        return f"do i = 1, size(many)\n{line}\nend do" if it.is_repeated else line

    return "\n".join(map(statement, steps(text))).replace("MANY", "size(many)")


def ours_in_fortran(case: Case) -> str:
    return in_fortran(case.ours) if case.fortran is None else case.fortran.replace("; ", "\n")


def _c_loops(name: str, bodies: list[str], start: str = "") -> str:
    loop = "{}double {}_{}(int64_t turns) {{ TURNS {{ {} }} return 0; }}\n"
    return "".join(loop.format(start, name, n, body) for n, body in enumerate(bodies) if body)


def _fortran_loops(name: str, bodies: list[str]) -> str:
    loop = """
real(c_double) function {0}_{1}(turns) bind(C)
integer(c_int64_t), value :: turns
integer(c_int64_t) :: turn
do turn = 1, turns
{2}
end do
{0}_{1} = 0
end function
"""
    return "".join(loop.format(name, n, body) for n, body in enumerate(bodies) if body)


def write(folder: Path, language: str) -> list[Path]:
    """The sources of one library, in the order in which they are compiled."""
    fixtures = [HERE / "fixture.c"]
    raw = _c_loops("raw", [in_c(it.peer) * it.is_in_c for it in CASES])
    texts = {"raw.c": f'#include "fixture.h"\n{raw}'}
    if language == "C":
        ours = _c_loops("c", [in_c(it.ours) * it.is_in_c for it in CASES])
        texts["ours.c"] = f'#include "fixture.h"\n{ours}'
    elif language == "C++":
        ours = _c_loops("cpp", [in_cpp(it) for it in CASES], 'extern "C" ')
        texts["ours.cpp"] = f'#include "fixture.hpp"\nnamespace in_cpp {{\n{ours}}}\n'
    else:
        bodies = [ours_in_fortran(it) for it in CASES]
        peers = [body and in_fortran(it.peer) for it, body in zip(CASES, bodies, strict=True)]
        loops = _fortran_loops("fortran", bodies) + _fortran_loops("f08", peers)
        # One module, as reading MPI's again for each function would take minutes.
        start = "module loops\nuse calls_fixture\nimplicit none\ncontains"
        texts = {"loops.f90": f"{start}{loops}end module\n"}
        fixtures.append(HERE / "fixture.f90")
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_text(text)
    return [*fixtures, *(folder / name for name in texts)]
