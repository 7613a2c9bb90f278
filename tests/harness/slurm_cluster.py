"""A real Slurm with one node, on a host that has loopback alone."""

import contextlib
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from .hosts import Host, host
from .mpi import Mpi
from .paths import LOCAL
from .prerequisites import require, tool
from .process import wait_until

_SETTINGS = """\
ClusterName=test
SlurmctldHost=node(127.0.0.1)
SlurmUser=root
AuthType=auth/none
CredType=cred/none
TmpFS={folder}
StateSaveLocation={folder}
SlurmdSpoolDir={folder}
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/pgid
SelectType=select/cons_tres
SlurmdParameters=config_overrides
MailProg=/bin/true
NodeName=node NodeAddr=127.0.0.1 CPUs=64
PartitionName=all Nodes=node Default=YES
"""


@dataclass(frozen=True)
class Slurm:
    """A running Slurm."""

    node: Host

    def launching(self, mpi: Mpi, plugin: str) -> Mpi:
        """The build, with `srun --mpi=PLUGIN` for its mpiexec: "none", "pmi2" or "pmix"."""
        return replace(mpi, mpiexec=[*self.node.enter, "srun", f"--mpi={plugin}"])


@contextlib.contextmanager
def slurm() -> Iterator[Slurm]:
    """Starts Slurm. Commands that `node` runs, such as `srun` and `salloc`, reach it."""
    files = LOCAL / "slurm/usr"
    require((files / "sbin/slurmstepd").exists(), "Slurm (tools/setup.sh all)")
    with tempfile.TemporaryDirectory(prefix="slurm") as folder, host("node") as bare:
        settings = Path(folder, "slurm.conf")
        settings.write_text(_SETTINGS.format(folder=folder))
        # Otherwise slurmd asks the machine which version it has. No cgroup is used.
        Path(folder, "cgroup.conf").write_text("CgroupPlugin=cgroup/v1\n")
        node = replace(bare, enter=[*bare.enter, f"SLURM_CONF={settings}"])
        # The resolver gives no IPv4 address to a host that has only 127.0.0.1.
        node.run([tool("ip"), "address", "add", "127.0.0.2/8", "dev", "lo"])
        # Slurm's programs look for each other under /usr.
        node.run(["mount", "-t", "overlay", "-o", f"lowerdir={files}:/usr", "overlay", "/usr"])
        for daemon in ("slurmctld", "slurmd"):
            node.run([f"/usr/sbin/{daemon}-wlm", "-L", f"{folder}/{daemon}.log"])
        wait_until(lambda: "idle" in node.run(["sinfo"], check=False).stdout, "Slurm's node")
        yield Slurm(node)
