"""The same cases on raw driver memory, CuPy and PyTorch, for 2 ranks. It needs no pytest."""

import contextlib
import ctypes
import os
import sys

import mpishim

try:
    import numpy as np
except ImportError:
    print("skipped Python: there is no NumPy")
    sys.exit()

SLICES = {
    "whole": lambda a: a,
    "every second column": lambda a: a[:, ::2],
    "interior": lambda a: a[1:-1, 1:-1],
    "transposed": lambda a: a.T,
    "reversed": lambda a: a[::-1],
}


class DriverArray:
    """A slice of a raw allocation, whose shape is that of a slice of a host mirror."""

    def __init__(self, base, mirror, view):
        self.base, self.mirror, self.view = base, mirror, view
        address = base + view.ctypes.data - mirror.ctypes.data
        self.__cuda_array_interface__ = {**view.__array_interface__, "data": (address, False)}

    def __getitem__(self, index):
        return DriverArray(self.base, self.mirror, self.view[index])

    @property
    def T(self):
        return DriverArray(self.base, self.mirror, self.view.T)


class Driver:
    slices = SLICES

    def __init__(self):
        self.gpu = ctypes.CDLL(os.environ["TEST_GPU_CLIENT"])
        self.gpu.gpu_alloc.restype = self.gpu.gpu_stream.restype = ctypes.c_void_p
        self.gpu.gpu_open()
        self.stream = self.gpu.gpu_stream()

    def call(self, name, *words):
        return getattr(self.gpu, name)(*map(ctypes.c_size_t, words))

    def upload(self, host):
        mirror, device_memory = host.copy(), 3
        base = self.call("gpu_alloc", host.nbytes, device_memory)
        self.call("gpu_write", base, mirror.ctypes.data, mirror.nbytes)
        return DriverArray(base, mirror, mirror)

    def download(self, array):
        self.call("gpu_stream_wait", self.stream)
        self.call("gpu_read", array.mirror.ctypes.data, array.base, array.mirror.nbytes)
        return array.view.copy()

    def addresses(self, buffer):
        return [buffer.__cuda_array_interface__["data"][0]]

    @contextlib.contextmanager
    def slowly_filled(self, array, byte):
        self.call("gpu_slow_fill", array.base, byte, array.mirror.nbytes, self.stream)
        yield mpishim.Buffer(array, stream=self.stream)


class CuPy:
    slices = SLICES

    def __init__(self):
        import cupy

        self.cupy, self.upload = cupy, cupy.asarray
        self.stream = cupy.cuda.Stream(non_blocking=True)
        self.ballast = cupy.empty(1 << 28, "uint8")

    def download(self, array):
        self.cupy.cuda.Device().synchronize()
        return array.get()

    def addresses(self, buffer):
        return [view(buffer).data.ptr for view in (self.cupy.asarray, self.cupy.from_dlpack)]

    @contextlib.contextmanager
    def slowly_filled(self, array, byte):
        self.cupy.cuda.Device().synchronize()
        with self.stream:
            for _ in range(20):
                self.ballast.fill(1)
            array.fill(byte)
            # No stream is named: the array protocol has to carry it.
            yield array


class PyTorch:
    slices = tuple(name for name in SLICES if name != "reversed")

    def __init__(self):
        import torch

        if not torch.cuda.is_available():
            raise ImportError("this PyTorch has no GPU")
        self.torch, self.stream = torch, torch.cuda.Stream()

    def upload(self, host):
        return self.torch.tensor(host, device="cuda")

    def download(self, array):
        self.torch.cuda.synchronize()
        return array.cpu().numpy()

    def addresses(self, buffer):
        return [self.torch.from_dlpack(buffer).data_ptr()]

    @contextlib.contextmanager
    def slowly_filled(self, array, byte):
        self.torch.cuda.synchronize()
        with self.torch.cuda.stream(self.stream):
            self.torch.cuda._sleep(2_000_000)
            array.fill_(byte)
            yield array


def check_layouts(gpu, world):
    peer = 1 - world.rank
    for name in gpu.slices:
        for dtype in ("float16", "float64", "int8"):
            cut, values = SLICES[name], np.arange(60).reshape(6, 10).astype(dtype)
            source, target = gpu.upload(values + world.rank), gpu.upload(0 * values)
            world.sendrecv(cut(source), peer, cut(target), peer)
            expected = 0 * values
            cut(expected)[...] = cut(values + peer)
            np.testing.assert_array_equal(gpu.download(target), expected, name)

            # The order is the logical one, as a host array sees it.
            received = np.zeros(cut(values).shape, dtype)
            world.sendrecv(cut(source), peer, received, peer)
            np.testing.assert_array_equal(received, cut(expected), name)


def check_sharing(gpu, world):
    buffer = mpishim.Buffer(gpu.upload(np.ones((4, 6), "float32"))[1:, ::2])
    assert (buffer.memory, buffer.shape, buffer.dtype) == ("device", (3, 3), "float32")
    assert set(gpu.addresses(buffer)) == {buffer.address}
    total = np.zeros(9, "float32")
    world.allreduce(buffer, total)
    np.testing.assert_array_equal(total, 2)


def check_streams(gpu, world):
    peer = 1 - world.rank
    host = np.zeros(4096, "uint8")
    array = gpu.upload(host)
    for turn in range(100):
        with gpu.slowly_filled(array, turn + world.rank) as source:
            world.sendrecv(source, peer, host, peer)
        np.testing.assert_array_equal(host, turn + peer)
        with gpu.slowly_filled(array, 255) as target:
            world.sendrecv(host, peer, target, peer)
        np.testing.assert_array_equal(gpu.download(array), turn + world.rank)


def main():
    mpishim.init()
    world = mpishim.COMM_WORLD
    for framework in (Driver, CuPy, PyTorch):
        try:
            gpu = framework()
        except ImportError as error:
            outcome = f"skipped {framework.__name__}: {error}"
        else:
            for check in (check_layouts, check_sharing, check_streams):
                check(gpu, world)
            outcome = f"ok {framework.__name__}"
        if world.rank == 0:
            print(outcome, flush=True)


if __name__ == "__main__":
    try:
        main()
    except BaseException:
        # Finalizing would wait for the other rank.
        sys.excepthook(*sys.exc_info())
        os._exit(1)
