"""Send and receive JAX arrays with mpishim, eagerly or inside jax.jit.

Both functions are ordered callbacks. XLA may move or drop an ordinary operation, and a receive that
it moved before a send would deadlock; ordered ones run in program order on every rank.
"""

from typing import NamedTuple

import jax
import numpy as np
from jax.experimental import io_callback

import mpishim


class Status(NamedTuple):
    """A message's status as JAX scalars, which jitted code can compute with."""

    source: jax.Array
    tag: jax.Array
    count: jax.Array


def send(comm, x, dest, tag=0):
    """Send an array or a scalar. `dest` and `tag` may be traced values."""

    def callback(x, dest, tag):
        # XLA chooses the layout, and `recv` expects C's order.
        comm.send(mpishim.Buffer(np.asarray(x), order="C"), int(dest), int(tag))

    io_callback(callback, None, x, dest, tag, ordered=True)


def recv(comm, like, source=mpishim.ANY_SOURCE, tag=mpishim.ANY_TAG):
    """Return a new array with the shape and dtype of `like`, and a Status.

    JAX arrays are immutable, so `like` is only a template. A shorter message leaves zeros.
    """
    result = jax.eval_shape(lambda: jax.numpy.asarray(like))
    scalar = jax.ShapeDtypeStruct((), np.int32)

    def callback(source, tag):
        array = np.zeros(result.shape, result.dtype)
        status = comm.recv(array, int(source), int(tag))
        return array, Status(*np.array([status.source, status.tag, status.count], np.int32))

    return io_callback(
        callback, (result, Status(scalar, scalar, scalar)), source, tag, ordered=True
    )
