"""Exchanges JAX arrays between two ranks: mpiexec -n 2 python exchange.py"""

import jax
import jax.numpy as jnp
from jax_mpi import recv, send

import mpishim

# Callbacks run on JAX's threads, one at a time, which this level allows.
mpishim.init("serialized")
comm = mpishim.COMM_WORLD
if comm.size != 2:
    raise SystemExit(f"this example needs 2 ranks, not {comm.size}")
rank, peer = comm.rank, 1 - comm.rank


def swap(x):
    """Rank 0 sends first and rank 1 receives first. Only their order ties the two calls."""
    if rank == 0:
        send(comm, x, peer, tag=10)
        return recv(comm, x)
    received = recv(comm, x)
    send(comm, x, peer, tag=11)
    return received


def values(rank):
    return [
        jnp.float32(rank + 0.5),
        rank + 7,
        jnp.arange(6).reshape(2, 3).T + rank,
        jnp.full(4, rank + 1.5, jnp.bfloat16),
        jnp.full(1 << 18, rank + 1j),  # too large for MPI to buffer: a wrong order would hang
    ]


for name, function in (("eager", swap), ("jit", jax.jit(swap))):
    for mine, original, theirs in zip(values(rank), values(rank), values(peer)):
        received, status = function(mine)
        assert jnp.array_equal(received, theirs)
        assert jnp.array_equal(mine, original)
        assert tuple(status) == (peer, 10 + peer, jnp.size(theirs))
    # JAX dispatches asynchronously. The last send must end before anything else calls MPI.
    jax.effects_barrier()
    print(f"rank {rank}: {name} exchanges are right\n", end="")
