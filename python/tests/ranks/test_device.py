"""Device buffers, against a driver double."""

import ctypes
import weakref

import gpu
import numpy as np
import pytest
from support import data, refused

import mpishim
from mpishim import Buffer


class OnlyDLPack:
    def __init__(self, source):
        self.__dlpack__, self.__dlpack_device__ = source.__dlpack__, source.__dlpack_device__


def test_memory_is_classified():
    for memory, name in ((gpu.PINNED, "pinned"), (gpu.MANAGED, "managed"), (gpu.DEVICE, "device")):
        array = gpu.Array(np.arange(4.0), memory=memory)
        buffer = Buffer.from_address(array, 32, dtype="float64")
        assert buffer.memory == Buffer(array).memory == name
        assert hasattr(buffer, "__cuda_array_interface__") == (name != "pinned")
        if name != "device":
            assert np.asarray(buffer).tolist() == [0, 1, 2, 3]
    with pytest.raises(TypeError, match="host=True"):
        np.asarray(buffer)
    with pytest.raises(mpishim.Error):
        Buffer.from_address(array, 2**30)
    alive = weakref.ref(array)
    del array
    assert alive() is not None


@pytest.mark.parametrize("cut", [..., np.s_[::2, 1:5], np.s_[::-1, ::3]])
def test_transfers_are_staged(comm, ring, cut, move):
    left, right = ring
    source = gpu.Array(data(comm.rank, 48).reshape(6, 8), cut)
    expected = np.zeros((6, 8))
    expected[cut] = data(left, 48).reshape(6, 8)[cut]
    targets = [gpu.Array(np.zeros((6, 8)), cut) for _ in range(3)]
    mpishim.wait_all([comm.irecv(OnlyDLPack(Buffer(targets[0])), left), comm.isend(source, right)])
    move(targets[0], targets[1])
    with mpishim.Win.allocate(384, comm) as win:
        win.fence()
        win.put(source, right)
        win.fence()
        win.get(targets[2], comm.rank)
        win.fence()
    for target in targets:
        assert np.array_equal(target.read(), expected)


def test_the_stream_is_waited_for(comm):
    stream = gpu.client.gpu_stream()
    array, host = gpu.Array(np.zeros(64, "uint8"), stream=stream), np.zeros(64, "uint8")
    for value in range(1, 101):
        gpu.client.gpu_slow_fill(array.address, value, 64, stream)
        buffer = Buffer(array) if value % 2 else Buffer.from_address(array, 64, stream=stream)
        comm.sendrecv(buffer, comm.rank, host, comm.rank)
        assert set(host) == {value}
        gpu.client.gpu_slow_fill(array.address, 255, 64, stream)
        comm.sendrecv(host, comm.rank, buffer, comm.rank)
        gpu.client.gpu_stream_wait(ctypes.c_void_p(stream))
        assert set(array.read()) == {value}
    assert buffer.__cuda_array_interface__["stream"] == stream
    gpu.client.gpu_slow_fill(array.address, 7, 64, stream)
    buffer.__dlpack__()
    assert set(array.read()) == {7}


def test_exports_describe_the_same_memory():
    array = gpu.Array(np.zeros((4, 6), "int32"), np.s_[1:, ::2])
    buffer = Buffer(array)
    for key in ("data", "shape", "strides", "typestr"):
        assert buffer.__cuda_array_interface__[key] == array.__cuda_array_interface__[key]
    assert buffer.__dlpack_device__() == (2, 0)
    assert repr(Buffer(OnlyDLPack(buffer))) == repr(buffer)


def test_only_a_yes_passes_a_device_pointer_on():
    array = gpu.Array(np.zeros(4))
    asked = mpishim.gpu_aware()
    assert asked is not True
    for override in (True, False, None):
        mpishim.set_gpu_aware(override)
        assert mpishim.gpu_aware("cuda") is (asked if override is None else override)
        with Buffer(array).map() as mapping, Buffer(array).map(host=True) as staged:
            assert (mapping.address == array.address) == bool(override)
            assert staged.address != array.address


def test_a_driver_error_is_raised(comm):
    buffer = Buffer(gpu.Array(np.zeros(4)))
    gpu.client.gpu_fail(b"Memcpy", 0, 700)
    with refused("DEVICE"):
        buffer.map()
    buffer.map().unmap()


REGISTERED = np.zeros(8)


def test_a_registered_device(move, capsys):
    """The device's addresses are those of REGISTERED plus an offset at which nothing is mapped."""
    offset = 1 << 56
    base = REGISTERED.ctypes.data + offset

    def to_host(host, device, nbytes, stream):
        if stream == 13:
            raise RuntimeError("a bad stream")
        ctypes.memmove(host, device - offset, nbytes)

    mpishim.register_device(
        lambda address: (base, 64) if base <= address < base + 64 else None,
        to_host,
        lambda device, host, nbytes, stream: ctypes.memmove(device - offset, host, nbytes),
    )
    buffer, back = Buffer.from_address(base, 64, float), np.zeros(8)
    move(data(1, 8), buffer)
    move(buffer, back)
    assert (buffer.memory, back.tolist()) == ("device", data(1, 8).tolist())
    with refused("DEVICE"):
        Buffer(buffer, stream=13).map()
    assert "a bad stream" in capsys.readouterr().err
