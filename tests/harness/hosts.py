"""Hosts made of namespaces, with no route out of this machine."""

import contextlib
import os
import shlex
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .compiler import compile
from .mpi import Mpi
from .paths import HARNESS
from .prerequisites import require, tool
from .process import Argv, Result, StrPath, descendants, run, wait_until

_NAMESPACES = ("--net", "--uts", "--mount", "--ipc")
_ADDRESSES = {"hosta": "10.77.0.1", "hostb": "10.77.0.2"}
_LINK = "link0"


@dataclass(frozen=True)
class Host:
    """It has its own name, network, mounts and /dev/shm, and this machine's files."""

    name: str
    # The start of a command that runs on this host, in the present folder.
    enter: Sequence[str]

    def run(self, argv: Argv, *, check: bool = True) -> Result:
        """Run a command on this host, with no MPI settings."""
        __tracebackhide__ = True
        return run([*self.enter, *argv], check=check)

    def mount(self, source: StrPath, target: StrPath) -> None:
        """Make this host alone see the file or folder `source` at `target`."""
        self.run(["mount", "--bind", source, target])


def _entering(pid: int, *further: str) -> list[str]:
    # nsenter's own `--wd` is opened before entering, and so would miss the host's mounts.
    nsenter = shlex.join([str(tool("nsenter")), f"--target={pid}", *_NAMESPACES, *further])
    return ["sh", "-c", f'exec {nsenter} env -C "$(pwd -P)" "$@"', "sh"]


@contextlib.contextmanager
def _hold(name: str, start: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Keeps a host's namespaces alive. Gives the keeper's number here, and where it runs."""
    known = _ADDRESSES if name in _ADDRESSES else {name: "127.0.0.1"}
    with tempfile.NamedTemporaryFile("w", prefix="hosts") as names:
        names.write("127.0.0.1 localhost\n" + "".join(f"{ip} {it}\n" for it, ip in known.items()))
        names.flush()
        script = f"""set -e
            hostname {name}
            {tool("ip")} link set lo up
            mount -t sysfs sysfs /sys
            mount -t tmpfs tmpfs /dev/shm
            mount --bind {shlex.quote(names.name)} /etc/hosts
            echo $$
            read -r _"""
        pipe = subprocess.PIPE
        with subprocess.Popen([*start, "sh", "-c", script], stdin=pipe, stdout=pipe) as parent:
            inner = parent.stdout and parent.stdout.readline()
            require(inner, "permission to make namespaces")
            yield descendants(parent.pid)[0], int(inner or 0)


@contextlib.contextmanager
def host(name: str) -> Iterator[Host]:
    """A host with loopback alone. Its processes end with the block, or with this process."""
    require(os.geteuid() == 0, "root, to make namespaces")
    unshare = [str(tool("unshare")), *_NAMESPACES, "--pid", "--fork", "--mount-proc"]
    with _hold(name, unshare) as (pid, _):
        yield Host(name, _entering(pid, "--pid"))


@dataclass(frozen=True)
class TwoHosts:
    """Two hosts on one link."""

    first: Host
    second: Host
    _rsh: Path

    def launching(self, mpi: Mpi) -> Mpi:
        """The build, with an mpiexec that starts on the first host and deals ranks to each in turn.

        The ranks of one host use TCP too.
        """
        names = [self.first.name, self.second.name]
        # Where the build's settings name the loopback interface, the link takes its place.
        network = mpi.paths[1]
        settings = {**mpi.settings, **mpi.networks[network]}
        settings = {name: _LINK if it == "lo" else it for name, it in settings.items()}
        if mpi.abi == "open_mpi":
            agents = ("OMPI_MCA_plm_rsh_agent", "PRTE_MCA_plm_ssh_agent")
            settings |= dict.fromkeys(agents, str(self._rsh))
            options = ["--host", ",".join(names), "--map-by", "node:oversubscribe"]
        else:
            options = ["-launcher", "rsh", "-launcher-exec", str(self._rsh)]
            options += ["-hosts", ",".join(names), "-ppn", "1"]
        mpiexec = [*self.first.enter, mpi.mpiexec[0], *options]
        preload = list(mpi.preload)
        if mpi.preload_disconnect:
            preload.append(compile(HARNESS / "disconnect.c", shared=True, link_mpishim=False))
        mpi = replace(
            mpi, networks={network: {}}, has_shared_memory=False, preload_disconnect=False
        )
        return replace(mpi, mpiexec=mpiexec, settings=settings, preload=preload)


@contextlib.contextmanager
def two_hosts() -> Iterator[TwoHosts]:
    """Two hosts, `hosta` and `hostb`, on a veth pair."""
    with contextlib.ExitStack() as stack:
        first = stack.enter_context(host("hosta"))
        # A process cannot enter a sibling's namespace of processes, so the two share one.
        unshare = [*first.enter, str(tool("unshare")), *_NAMESPACES]
        outer, inner = stack.enter_context(_hold("hostb", unshare))
        second = Host("hostb", _entering(outer, "--pid"))
        ip = tool("ip")
        first.run([ip, "link", "add", _LINK, "type", "veth", "peer", "name", _LINK, "netns", inner])
        for end in (first, second):
            end.run([ip, "address", "add", f"{_ADDRESSES[end.name]}/24", "dev", _LINK])
            end.run([ip, "link", "set", _LINK, "up"])
        show: Argv = [ip, "link", "show", _LINK]
        wait_until(
            lambda: all("state UP" in it.run(show).stdout for it in (first, second)), "the link"
        )
        rsh = Path(stack.enter_context(tempfile.TemporaryDirectory()), "rsh")
        rsh.write_text(f"""#!/bin/sh
            while [ "${{1#-}}" != "$1" ]; do shift; done
            host=$1
            shift
            [ "$host" = hostb ] || exec sh -c "$*"
            exec {shlex.join(_entering(inner))} sh -c "$*"
        """)
        rsh.chmod(0o755)
        yield TwoHosts(first, second, rsh)
