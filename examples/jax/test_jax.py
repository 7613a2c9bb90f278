from pathlib import Path

import pytest

import harness


@pytest.mark.extra
@pytest.mark.mpi("mpich5-abi")
def test_exchange(mpi):
    harness.require_module("jax")
    command = [harness.PYTHON, Path(__file__).with_name("exchange.py")]
    output = mpi.run(command, 2, env={"JAX_PLATFORMS": "cpu"}, timeout=120).stdout
    assert sorted(output.splitlines()) == [
        f"rank {rank}: {name} exchanges are right" for rank in (0, 1) for name in ("eager", "jit")
    ]
