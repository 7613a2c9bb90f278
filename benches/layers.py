"""Times the cases of portable.c through a layer of ours, and natively.

`mpishim run` takes over a whole process, so each side is a job of its own, which runs this file on
one rank. Both jobs use one core, and take turns as the parent asks them through a socket.
"""

import ctypes
import itertools
import os
import re
import socket
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Client, Connection
from pathlib import Path

import harness

from .figures import Figure, against_target
from .rounds import race

Job = tuple[Sequence[Path | str], Path]
"""The command to run under, if any, and the build of portable.c."""


def serve(library: str, address: str) -> None:
    """Sends the cases' titles, and then the time of each call that it is asked to make."""
    import mpishim

    mpishim.init("single")
    os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    build = ctypes.CDLL(library)
    build.case_title.restype = ctypes.c_char_p
    titles = (build.case_title(ctypes.c_int64(index)) for index in itertools.count())
    build.make_fixture()
    with Client(address) as parent:
        parent.send([it.decode() for it in itertools.takewhile(bool, titles)])
        for name, *numbers in iter(parent.recv, None):
            function, arguments = getattr(build, name), [ctypes.c_int64(it) for it in numbers]
            start = time.thread_time()
            function(*arguments)
            parent.send(time.thread_time() - start)
    build.free_fixture()


def stop_listening(listener: socket.socket) -> None:
    """Another thread may have closed it."""
    with suppress(OSError):
        listener.shutdown(socket.SHUT_RD)


@contextmanager
def started(mpi: harness.Mpi, job: Job) -> Iterator[tuple[list[str], Callable[..., float]]]:
    """The titles, and a way to time a function of the job's."""
    command, library = job
    with (
        tempfile.TemporaryDirectory() as folder,
        ThreadPoolExecutor() as pool,
        socket.create_server(f"{folder}/socket", family=socket.AF_UNIX) as listener,
    ):
        argv = [*command, harness.PYTHON, "-m", __spec__.name, library, listener.getsockname()]
        running = pool.submit(mpi.run, argv, 1, cwd=harness.ROOT, timeout=600, yielding=False)
        # This ends the wait for a job that fails before it connects.
        running.add_done_callback(lambda _: stop_listening(listener))
        try:
            with Connection(listener.accept()[0].detach()) as child:
                yield child.recv(), lambda *request: child.send(request) or child.recv()
                child.send(None)
        finally:
            running.result()


def compare(mpi: harness.Mpi, jobs: tuple[Job, Job], wanted: str, quick: bool) -> Iterator[Figure]:
    """The first job is ours."""
    with started(mpi, jobs[0]) as (titles, ours), started(mpi, jobs[1]) as (_, native):
        for index, title in enumerate(titles):
            if re.search(wanted, title):
                ours("begin_case", index), native("begin_case", index)
                times = race([partial(it, "run_case", index) for it in (ours, native)], quick)
                ours("end_case", index), native("end_case", index)
                yield against_target(title, times[0], ("native", times[1]), "layer")


if __name__ == "__main__":
    serve(*sys.argv[1:])
