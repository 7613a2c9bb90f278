"""What is measured, and how samples become a figure with a verdict."""

import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

# Each row's title, and the number of ranks that it takes.
ROWS = {
    "C": ("Every call from C", 1),
    "C++": ("Every call from C++", 1),
    "Fortran": ("Every call from Fortran", 1),
    "Python": ("Every call from Python", 1),
    "cffi": ("Arguments for cffi", 1),
    "portable-calls": ("Plain MPI's calls, built on the portable mpi.h", 1),
    "mpifort-calls": ("Fortran's MPI calls, built with mpishim-mpifort", 1),
    "exec-calls": ("Plain MPI's calls, translated from the other family", 1),
    "run-calls": ("Plain MPI's calls under mpishim run", 1),
    "datatypes": ("Converting among 10,000 live datatypes", 1),
    "threads": ("Converting from 2 threads", 1),
    "casters": ("A call of a compiled binding", 1),
    "contiguous": ("Contiguous transfers from C", 2),
    "collectives": ("Collectives of 8 B for each rank", 2),
    "strided": ("Strided ping-pong", 2),
    "packing": ("Packing and unpacking", 1),
    "python": ("Python calls on bare arrays and prepared Buffers", 2),
    "slices": ("Python ping-pong of a NumPy slice", 2),
    "growth": ("Time per byte of a strided transfer", 2),
    "run": ("Ping-pong under mpishim run", 2),
    "portable": ("Plain MPI built on the portable mpi.h", 2),
    "exec": ("Plain MPI translated from the other family", 2),
    "memory": ("Memory of a mapping", 1),
    "pending": ("Pending operations on 16 strided bytes", 2),
    "startup": ("Start-up", 1),
    "mpifort-compile": ("Compiling with the mpi_f08 of mpishim-mpifort", 1),
}

NAMES = {"openmpi5": "Open MPI 5", "mpich5": "MPICH 5", "openmpi4": "Open MPI 4"}
NAMES |= {"mpich4": "MPICH 4.0", "mpich5-abi": "Standard ABI"}
LANGUAGES = list(ROWS)[:5]
# The rows that time plain MPI through a layer of ours, with the highest geometric mean of each.
LAYERS = {"portable-calls": 1.3, "mpifort-calls": 1.15, "exec-calls": 1.5, "run-calls": 1.5}

# For each sort of call in those rows: the highest ratio, and the seconds that it may add otherwise.
TARGETS = {
    "call": (1.1, 12e-9),
    "fortran": (1.15, 20e-9),
    "conversion": (1.5, 0),
    "first": (1, 500e-9),
    "layer": (2, 0),
    "python": (1, 30e-9),
    "python conversion": (0.7, 0),
}

LIMIT = "the limit"
"""The peer of a figure that has no real one."""

KB, MB = 1 << 10, 1 << 20

SCALES: Mapping[str, Sequence[tuple[float, str]]] = {
    "s": [(1, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")],
    "B": [(MB, "MB"), (KB, "KB"), (1, "B")],
}

Samples = Mapping[str, Sequence[float]]
"""For each contestant, its cost in each round."""


@dataclass(frozen=True)
class Figure:
    """One comparison. `ratio` is mpishim's cost over the peer's, so lower is better."""

    case: str
    ours: float
    peer: str
    theirs: float
    ratio: float
    quartiles: Sequence[float]
    target: float
    unit: str = "s"
    row: str = ""
    mpi: str = ""
    # For a case of several calls, the target if each may add what the whole case may.
    target_per_call: float = 0

    @property
    def verdict(self) -> str:
        if self.ratio <= self.target:
            return "met"
        return "met per call" if self.ratio <= self.target_per_call else "missed"


def against_fastest(case: str, ours: Sequence[float], peers: Samples, target: float) -> Figure:
    """Compare round by round, which cancels slow drift, and take the median, which drops stalls."""
    ratios = {
        name: [a / b for a, b in zip(ours, theirs, strict=True)] for name, theirs in peers.items()
    }
    peer = max(ratios, key=lambda name: statistics.median(ratios[name]))
    low, middle, high = statistics.quantiles(ratios[peer], method="inclusive")
    theirs = statistics.median(peers[peer])
    return Figure(case, statistics.median(ours), peer, theirs, middle, (low, high), target)


def against_target(
    case: str, ours: Sequence[float], peer: tuple[str, Sequence[float]], sort: str, calls: int = 1
) -> Figure:
    """A call's figure. What it may add to a quick peer becomes a higher ratio."""
    ratio, may_add = TARGETS[sort]
    figure = against_fastest(case, ours, dict([peer]), ratio)
    if not may_add:
        return figure
    whole, each = (max(ratio, 1 + it * may_add / figure.theirs) for it in (1, calls))
    return replace(figure, target=whole, target_per_call=each)


def geometric_mean(figures: Sequence[Figure]) -> float:
    return statistics.geometric_mean(figure.ratio for figure in figures)


def describe_mean(row: str, figures: Sequence[Figure]) -> str:
    """The geometric mean, with its verdict if the row has a target for it."""
    mean = geometric_mean(figures)
    if row not in LAYERS:
        return f"{mean:.2f}×"
    return f"{mean:.2f}× (target {LAYERS[row]}×, {'met' if mean <= LAYERS[row] else 'missed'})"


def amount(value: float, unit: str) -> str:
    """Seconds ("s") or bytes ("B") to three digits, with a prefix."""
    scales = SCALES[unit]
    scale, name = next((pair for pair in scales if value >= pair[0]), scales[-1])
    return f"{float(f'{value / scale:.3g}'):g} {name}"
