"""The row about `mpishim run`, under which it runs."""

from collections.abc import Iterator

from .figures import MB, Figure, against_fastest, amount
from .timing import Bench


def ping_pong(bench: Bench) -> Iterator[Figure]:
    for nbytes, is_blocking, target in ((8, True, 1.1), (8, False, 1.1), (MB, True, 1.02)):
        if bench.wants(case := f"{amount(nbytes, 'B')}, {'' if is_blocking else 'non-'}blocking"):
            arguments = ("checked_ping_pong", bench.comm.py2f(), nbytes, is_blocking)
            ways = {"ours": True, "unchecked": False}
            times = bench.race({way: bench.kernel(*arguments, it) for way, it in ways.items()})
            yield against_fastest(case, times.pop("ours"), times, target)
