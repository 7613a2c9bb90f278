"""Arrays whose memory does not say all: Fortran order, masks and resizing, on every way in."""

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


class Tensor:
    """Like PyTorch's, it can get other memory while it is exported."""

    def __init__(self, length):
        self.resize(length)

    def resize(self, length, refcheck=False):
        self.array = array = np.zeros(length)
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__

    def data_ptr(self):
        return self.array.ctypes.data


class Interface:
    __init__ = Tensor.__init__

    def resize(self, length, refcheck=False):
        self.array = np.zeros(length)
        self.__cuda_array_interface__ = self.array.__array_interface__


class Derived(np.ndarray):
    pass


@pytest.mark.parametrize("length", [10, 1 << 20])
@pytest.mark.parametrize(
    "make",
    [np.zeros, lambda it: np.zeros(it, "f8,i4"), Derived, Tensor, Interface],
    ids=["numbers", "records", "subclass", "dlpack", "interface"],
)
def test_memory_that_has_moved_or_shrunk_is_refused(comm, declare, make, length):
    array = make(1000)
    whole = Buffer(array)
    buffers = [whole, Buffer(whole), whole.section(1), Buffer(array, dtype="byte", stream=0)]
    with comm.isend(array, mpishim.PROC_NULL, persistent=True) as sending:
        sending.start().wait()
        array.resize(length, refcheck=False)
        with refused("FREED", "has moved"):
            sending.start()
    for buffer, use in itertools.product(
        buffers, [lambda it: comm.recv(it, mpishim.PROC_NULL), Buffer.map, lambda it: it.address]
    ):
        with refused("FREED", "has moved"):
            use(buffer)
    for view in (memoryview, lambda it: it.__dlpack__(stream=-1)):
        with refused("FREED", "has moved"):
            view(buffers[-1])
    with pytest.raises(ctypes.ArgumentError, match="has moved"):
        declare("buffer_count", ctypes.c_int64, Buffer)(whole)
    assert Buffer(array).count == length


def test_a_buffer_outlasts_a_new_shape():
    array, incoming = data(0, 6), np.zeros(6)
    buffer = Buffer(array)
    array.resize((2, 3), refcheck=False)
    mpishim.COMM_SELF.sendrecv(buffer, 0, incoming)
    assert (buffer.shape, incoming.tolist()) == ((6,), data(0, 6).tolist())


@pytest.mark.parametrize("length", [31, 32, 33, 1000])
def test_a_list_of_any_length_is_read_whole(length):
    comm, incoming = mpishim.COMM_SELF, np.zeros((length, 1))
    receives = [comm.irecv(row, 0, tag) for tag, row in enumerate(incoming)]
    for tag in range(length):
        comm.send(np.full(1, tag + 1.0), 0, tag)
    assert [it.tag for it in mpishim.wait_all(receives)] == list(range(length))
    assert incoming.ravel().tolist() == list(range(1, length + 1))
    for counts in ([1] * length, np.ones(length, "i4"), [np.int8(1)] * length):
        with refused("COUNT", f"{length} counts but 1 displacements"):
            comm.allgatherv(incoming[0], incoming[1], counts, [0])


def test_a_field_may_be_called_mask():
    assert Buffer(np.ones(2, [("mask", "?"), ("filled", "f8")]).view(np.recarray)).count == 2


def test_an_endless_list_is_refused():
    comm, room = mpishim.COMM_SELF, np.zeros(1)
    with refused("COUNT", "endless"):
        comm.allgatherv(room, np.zeros(1), itertools.repeat(1))
    with refused("COUNT", "endless"):
        mpishim.wait_all(itertools.repeat(mpishim.Transfer()))
