"""Arrays whose memory does not say all: Fortran order and masks, on every way in."""

import ctypes
import itertools

import gpu
import numpy as np
import pytest
from support import data, refused

import mpishim
from mpishim import Buffer
from mpishim.cffi import FFI


def on_a_device():
    array = gpu.Array(np.zeros((2, 3)))
    array.__cuda_array_interface__["strides"] = 8, 16
    return array


def masked(dtype=float):
    array = np.ma.zeros(3, dtype)
    array[1] = np.ma.masked
    return array


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: np.zeros((2, 3), order="F"), "order="),
        (lambda: np.zeros((4, 3), "float16", order="F")[::2], "order="),
        (lambda: np.zeros((2, 3), "i4,f8", order="F"), "order="),
        (lambda: np.ma.zeros((2, 3), order="F"), "order="),
        (on_a_device, "order="),
        (masked, r"\.data.*\.filled\(\)"),
        (lambda: masked("i4,f8"), "1 masked"),
        (lambda: np.ma.masked, "1 masked"),
    ],
)
def test_every_way_in_refuses(comm, declare, make, words):
    for use in (
        Buffer,
        lambda it: comm.send(it, mpishim.PROC_NULL),
        lambda it: comm.irecv(it, mpishim.PROC_NULL),
        lambda it: comm.allreduce(None, it),
        lambda it: FFI().argument(Buffer, it),
    ):
        with refused("BUFFER", words):
            use(make())
    with pytest.raises(ctypes.ArgumentError, match=words):
        declare("buffer_count", ctypes.c_int64, Buffer)(make())


@pytest.mark.parametrize("order", "CF")
def test_a_stated_order_is_that_of_travel(comm, ring, order):
    left, right = ring
    incoming, tiles = np.zeros(6), [data(it, 6).reshape(3, 2).T for it in (comm.rank, left)]
    comm.sendrecv(Buffer(tiles[0], order), right, incoming, left)
    assert incoming.tolist() == tiles[1].ravel(order).tolist()


def test_a_mask_is_read_at_each_use(comm, declare):
    field = np.ma.masked_values([1.0, 2.0, 3.0], 1e30)
    buffer = Buffer(field)
    comm.allreduce(None, buffer)
    assert field.tolist() == [comm.size * it for it in (1, 2, 3)]
    with comm.isend(field, mpishim.PROC_NULL, persistent=True) as sending:
        sending.start().wait()
        field[2] = np.ma.masked
        for use in (sending.start, buffer.map, Buffer(buffer).section(1, 2).map):
            with refused("BUFFER", "1 masked"):
                use()
    with refused("BUFFER", "1 masked"):
        comm.allreduce(None, buffer)
    with pytest.raises(ctypes.ArgumentError, match="1 masked"):
        declare("buffer_count", ctypes.c_int64, Buffer)(buffer)
    assert Buffer(field.data).count == Buffer(field.filled(0)).count == 3


def test_a_field_may_be_called_mask():
    assert Buffer(np.ones(2, [("mask", "?"), ("filled", "f8")]).view(np.recarray)).count == 2


def test_an_endless_list_is_refused():
    comm, room = mpishim.COMM_SELF, np.zeros(1)
    with refused("COUNT", "endless"):
        comm.allgatherv(room, np.zeros(1), itertools.repeat(1))
    with refused("COUNT", "endless"):
        mpishim.wait_all(itertools.repeat(mpishim.Transfer()))
