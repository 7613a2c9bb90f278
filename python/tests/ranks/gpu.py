"""Device arrays on the driver that TEST_GPU_CLIENT reaches."""

import ctypes
import os
from ctypes import c_int, c_size_t, c_void_p

import numpy as np

PINNED, MANAGED, DEVICE = 1, 2, 3

client = ctypes.CDLL(os.environ["TEST_GPU_CLIENT"])
client.gpu_alloc.restype = client.gpu_stream.restype = c_void_p
client.gpu_alloc.argtypes = c_size_t, c_int
client.gpu_free.argtypes = c_void_p, c_int
client.gpu_write.argtypes = client.gpu_read.argtypes = c_void_p, c_void_p, c_size_t
client.gpu_slow_fill.argtypes = c_void_p, c_int, c_size_t, c_void_p
client.gpu_open()


class Array:
    """A copy of a NumPy array on the device, of which `cut` has the CUDA array interface."""

    def __init__(self, values, cut=..., memory=DEVICE, stream=None):
        self.memory, self.template = memory, values.copy()
        self.address = client.gpu_alloc(values.nbytes, memory)
        client.gpu_write(self.address, self.template.ctypes.data, values.nbytes)
        view = self.template[cut]
        first = self.address + view.ctypes.data - self.template.ctypes.data
        self.__cuda_array_interface__ = {
            **view.__array_interface__,
            "data": (first, False),
            "stream": stream,
        }

    def __int__(self):
        return self.address

    def read(self):
        result = np.empty_like(self.template)
        client.gpu_read(result.ctypes.data, self.address, result.nbytes)
        return result

    def __del__(self, free=client.gpu_free, use=client.gpu_use):
        use(0)  # The garbage collector may run on a thread that has no context.
        free(self.address, self.memory)
